"""Scenario files, behaviours, traffic and criteria: the world's side, above any back end."""
