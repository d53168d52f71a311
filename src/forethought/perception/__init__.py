"""From sensor readings to what is around the ego: tracks, odometry, and the word embeddings that name things.

`frontend` is the way in, and `camera` stands in for the simulator's boxes and labels. It reads observations only, never
a simulator or a scenario. It may import `maps`, `io` and `core`.
"""
