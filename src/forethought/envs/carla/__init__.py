"""The CARLA back end, through the real client. CARLA's mirrored y and its degrees end here."""
