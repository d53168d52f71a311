"""Showing stored runs: the HTML page, tables, video, and questions put to a recorded episode.

It reads a run's folder through `evaluation`, and may drive a recorded episode again to look into the agent.
It never adds or changes a record.
"""
