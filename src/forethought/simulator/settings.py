"""The mental simulator's settings. Rewards and costs are all in metres of progress."""

from typing import Annotated, Literal

from pydantic import Field

from forethought.control.style import STANDSTILL_GAP
from forethought.io.documents import Strict

Amount = Annotated[float, Field(ge=0, le=1e6)]
Positive = Annotated[float, Field(gt=0, le=1e3)]
Share = Annotated[float, Field(gt=0, le=1)]


class ScoringConfig(Strict):
    """What a rollout gains or loses."""

    collision: Amount = 1500.0
    """Once, and more with the speed of the impact."""
    near_miss: Amount = 250.0
    rear_collision: Amount = 150.0
    """Whoever is behind should do the avoiding, so this is far less than a collision."""
    offence: Amount = 500.0
    """For crossing a stop line that binds."""
    missed_stop: Amount = 400.0
    stopped_off_lane: Amount = 60.0
    """For ending at a crawl in the middle of a pass."""
    no_return: Amount = 30.0
    """For a plan that never comes back to the course."""
    off_route: Amount = 0.4
    """Per metre and second, as are the next three."""
    off_route_no_return: Amount = 0.8
    wrong_side: Amount = 1.0
    off_road: Amount = 60.0
    skidding: Amount = 200.0
    """Per second, and m/s too fast for a sideways move."""
    hard_braking: Amount = 1.5
    """Per second, and squared m/s^2 beyond comfort."""
    aggressive: Amount = 3.0
    """Per second, as are the next four."""
    obstructing: Amount = 30.0
    """In the way of a fast follower."""
    lost_run_up: Amount = 40.0
    """At rest too close to crossing traffic to pick up speed for a gap."""
    unsure_ground: Amount = 15.0
    """Off the course, on ground that is no road in any sampled world."""
    at_stop: Amount = 25.0
    """The gain at rest where the task wants the ego."""
    discount: Share = 0.9
    """Per second, for progress and for what a road holds against it."""
    risk_discount: Share = 0.8
    """Per second, for collisions and near misses. A forecast of others ages faster than the road does."""


class MarginConfig(Strict):
    """The room and the speeds that the ego keeps near others."""

    queue_gap: Positive = STANDSTILL_GAP
    """Metres to traffic in front, at rest."""
    passing_room: Positive = 14.0
    """Metres to an obstacle in front, so that it can still be passed."""
    side_margin: Amount = 0.3
    """Metres. What moves nearer to the ego's side is in its way."""
    run_up: Amount = 6.0
    """Metres to wait short of crossing traffic."""
    occluder_speed: Positive = 6.0
    """In m/s, past what someone could step out from behind."""
    hazard_speed: Positive = 3.0
    """In m/s, past a sign that someone may."""
    merging_speed: Positive = 13.0
    """In m/s, past a vehicle that may cut in."""
    uncertainty_slowdown: Amount = 1.5
    """The share of its speed that the ego gives up, for each unit of the sampled worlds' disagreement."""
    patience: Annotated[float, Field(gt=0, le=20)] = 10.0
    """Seconds of waiting over which its margins shrink."""
    parked_after: Amount = 12.0
    """Seconds at rest until something that was seen to move counts as an obstacle, and not as traffic."""


class ProposalConfig(Strict):
    """Which maneuvers are offered to the search."""

    passing_gap: Amount = 0.6
    """Metres beside what is passed."""
    squeezing_gap: Amount = 0.32
    """The same, in a close pass."""
    squeezing_speed: Positive = 6.0
    """In m/s faster than what is passed closely."""
    reverse_within: Amount = 7.0
    """Metres. Stuck this close to an obstacle, the ego may back up."""
    group_gap: Amount = 22.0
    """Metres. Obstacles closer together are passed in one go."""
    crawling_share: Share = 0.45
    """Of the speed that the road allows. A small leader slower than this is worth passing."""


class SelectionConfig(Strict):
    """What else counts in choosing a first maneuver."""

    prior_weight: Amount = 1.5
    """For the model's full confidence in it."""
    prior_weight_without_rollouts: Amount = 30.0
    """The same, with `transition=llm`."""
    predicted_harm_weight: Amount = 1.5
    """Lost where the model is sure of harm."""
    hysteresis_bonus: Amount = 0.6
    """For keeping the maneuver in force."""
    commitment_bonus: Amount = 12.0
    """For staying aggressive until a gap has been made. Easing off as soon as a rollout allows leaves no margin."""
    success_weight: Amount = 40.0
    """For being sure to succeed, with a vehicle that has a fault."""
    replan_seconds: Annotated[float, Field(ge=0, le=10)] = 0.4


class SimulatorSettings(Strict):
    """The search, and what it searches with."""

    search: str = "bfs"
    depth: Annotated[int, Field(ge=1, le=8)] = 3
    width: Annotated[int, Field(ge=1, le=64)] = 4
    transition: str = "grounded"
    state: Literal["tokens", "polygons", "objects", "other-tokens"] | None = None
    """What the model reads. By default tokens if it has been taught them, polygons if it is hosted, or else objects."""
    simplifier: Literal["shapely", "cgal"] = "shapely"
    scoring: ScoringConfig = ScoringConfig()
    margins: MarginConfig = MarginConfig()
    proposals: ProposalConfig = ProposalConfig()
    selection: SelectionConfig = SelectionConfig()
