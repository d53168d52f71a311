"""The level of geometry: the scene along the ego's course, the maneuvers that it allows, and what each step is worth.

It asks no model, and never imports `thought`.
"""
