"""Road maps: OpenDRIVE to lane graph, routes on that graph, and the town generator.

A file goes through `opendrive` (records), `graph` (the arrays of `network`) and `catalog` (the cache) to become a
`RoadMap`. A station `s` is in metres along a lane's direction of travel, or along a road's reference line in
OpenDRIVE's own records. Maps are static, and both the world and the agent read them. It may import `io` and `core`.
"""
