"""Generated towns, written as OpenDRIVE so that CARLA loads them too."""
