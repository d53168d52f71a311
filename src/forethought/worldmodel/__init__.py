"""What the agent believes: semantics, memory, tracks, forecasts and polygons."""
