"""CARLA's leaderboards and Bench2Drive: their route files, hazards, criteria and scores.

`route_files` reads routes as scenario documents, and `hazards` compiles their scenario types to ordinary acts.
`referee` judges a route, and `results` writes and scores result files. It builds on the rest of `scenarios`, and never
imports the CARLA client.
"""
