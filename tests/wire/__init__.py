"""A server that speaks CARLA 0.9.16's wire protocol over the embedded simulator, for the real client to talk to."""
