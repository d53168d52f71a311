"""The CARLA back end, through the real client. CARLA's mirrored y and its degrees end here.

The server simulates only the ego and its sensors. Other actors and the lights are set from the stage at each tick.
"""
