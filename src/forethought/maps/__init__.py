"""OpenDRIVE to lane graph, routing, and the town generator."""
