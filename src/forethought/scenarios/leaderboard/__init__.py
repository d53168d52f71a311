"""CARLA's leaderboards and Bench2Drive: their route files, hazards, criteria and scores."""
