"""What a referee checks: a scenario's goals and limits, the rules of the road, and the quality of the ride.

`schema` turns a file's `success` list into the monitors of the other modules. They read the `Stage` and the map, and
move nothing. Ending the episode is left to the referee.
"""
