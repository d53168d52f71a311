"""The vocabulary that the world and the agent share. One frame: right-handed, metres, radians, seconds."""
