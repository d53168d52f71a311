"""Maneuvers to paths and controls, and the reflex brake."""
