"""What a referee watches: a scenario's goals and limits, the rules of the road, and the quality of the ride."""
