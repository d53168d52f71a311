"""From a task's words to what the planner should want: the task language, its parser, grounding, and the executor.

It may ask the model and read tracks and the course. It returns an `Intent`, and never plans a maneuver or imports
`simulator`.
"""
