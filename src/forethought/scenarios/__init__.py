"""The world's side of an episode, above any back end: what happens around the ego, and how the drive is judged.

`loading` finds a file and draws its ranges, which gives a `Scenario`. That sets up a `Stage`, the running state that
`behaviours` and `traffic` change each tick, and a `Referee`, which applies `criteria`. `leaderboard` and `openscenario`
turn other formats into the same scenarios.

It may import `maps`, `io` and `core`, and nothing of the agent's side or of `envs`.
"""
