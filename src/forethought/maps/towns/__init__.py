"""Generated towns, written as OpenDRIVE so that CARLA loads them too.

`layouts` plans the streets, `streets` joins them with junctions, and `writer` writes the XML. Points are complex
numbers, x + iy, in metres.
"""
