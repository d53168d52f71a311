"""The CPU simulator: the ego's dynamics and collisions, and a lidar and a camera that cast rays.

The ground and the scenery are generated from the map and the seed, in tiles around the ego. It reads the stage and
never changes it.
"""
