"""Carrying out a maneuver: the course, the ego's place on it, the pilot, its controllers and the reflex brake.

It chooses nothing, and reads no words. Agents and the env's maneuver wrapper both use it, so it imports only `maps`,
`io` and `core`.
"""
