"""Lanes without a map: `model` predicts a `field` of where and which way vehicles drive, and `graph` finds paths in it.

It reads bird's-eye states only, and may import what `worldmodel` may.
"""
