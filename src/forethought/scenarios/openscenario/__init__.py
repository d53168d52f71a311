"""OpenSCENARIO 1.x files, compiled to our scenarios and behaviours.

`compiler` turns a file into a scenario document, and refuses whatever it does not understand. Only `storyboard` runs
during an episode, and it moves actors through `behaviours`. A file never loads code.
"""
