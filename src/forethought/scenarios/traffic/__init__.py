"""The driver model of every actor but the ego, and the background vehicles that surround it.

Most of it is compiled with Numba, and works in place on the tables of `scenarios.actors`. It reads the lane network and
the lights. The `Stage` calls it, and it knows nothing of the stage, of scripts or of criteria.
"""
