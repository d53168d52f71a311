"""What every step is made of: a margin that says how nearly it is met, and the demands that bring that about."""

import math
from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from forethought.control.ego import Ego, StopTarget
from forethought.control.guidance import Motion, Numbers
from forethought.control.style import DrivingStyle
from forethought.core.frames import Box
from forethought.core.maneuver import Maneuver
from forethought.core.program import Step, Thing
from forethought.maps.route import Crossing
from forethought.tasks.exploration import Explorer
from forethought.tasks.grounding import ReferenceResolver
from forethought.tasks.landmarks import Landmark, landmark
from forethought.tasks.roles import Role

SEARCH_METRES = 300.0
"""How far it goes looking for a thing or a lane before it gives up."""
PATIENCE_SECONDS = 60.0
CENTRED = 0.2
"""Metres from a lane's centre."""
FAST_ROAD = 60 / 3.6
"""Above this limit, the ego crosses the oncoming lanes only at a junction."""


class Context(NamedTuple):
    """What every step of an episode draws on."""

    resolver: ReferenceResolver
    explorer: Explorer
    role: Role
    has_map: bool
    step_seconds: float


class Demands(NamedTuple):
    """What a step asks for at one tick. The default is nothing."""

    rerouted: Ego | None = None
    """The ego on a new course."""
    stop_target: StopTarget | None = None
    proposals: tuple[Maneuver, ...] = ()
    """Maneuvers for the planner to weigh beside its own."""
    passing: tuple[int, ...] = ()
    """The ids of tracks to get round."""
    widened: tuple[int, ...] = ()
    """The ids of tracks to keep well away from."""
    solid: tuple[int, ...] = ()
    """The ids of tracks to avoid, however harmless."""
    question: str = ""
    refusal: str = ""
    """Why it cannot be done."""


class Pursuit:
    """One step being carried out. Each tick, `update` is called first, and then `styled` and `margin`.

    The step is met once its margin has been at least zero for `hold_seconds`.
    """

    hold_seconds: ClassVar[float] = 0.0
    cost: ClassVar[float] = 0.0
    """Metres of progress that a rollout loses for a second at a margin of -1.

    Zero for a step that the course, the style or a stop target already makes the planner keep to.
    """
    needs_map: ClassVar[bool] = False
    plans_ahead: ClassVar[bool] = False
    """It can be begun before the place where the last step ends, and will act beyond that place."""
    stays: ClassVar[bool] = False
    """As the last step, it leaves the ego where it ends."""
    reads_clause: bool = False
    """It ends itself as its clause says."""
    follows_a_stop = False
    """The step before it left the ego standing."""

    def __init__(self, step: Step, context: Context, later: "Sequence[tuple[Step, type[Pursuit]]]", after: Box) -> None:
        """`later` are the steps that follow. It begins beyond the place `after`."""
        self.step = step
        self.context = context
        self.later = later
        self.after = after
        self.things: list[Landmark] = []
        """What its phrases have turned out to mean."""
        self.choices: list[Landmark] = []
        """The things that it has asked the passenger to choose between."""
        self.ends_at: Box | None = None
        """Where the next step begins, if not where the ego then is."""
        self.metres = 0.0
        self.seconds = 0.0
        """These two are since it began."""
        self._junctions: dict[int, None] = {}
        self.start()

    def start(self) -> None:
        """Set up what it keeps from tick to tick."""

    def update(self, ego: Ego) -> Demands:
        """Look at the world. After a new course, the margin is not read until the next tick."""
        return Demands()

    def styled(self, style: DrivingStyle) -> DrivingStyle:
        """The style to drive in while it is in force."""
        return style

    def margin(self, motion: Motion) -> Numbers:
        """At least zero where the step is met. It must work on arrays as on floats."""
        return 0.0

    def settle(self, thing: Landmark) -> None:
        """Say which thing is meant."""
        self.step = self.step._replace(thing=Thing(thing.words, box=thing.box))

    @property
    def thing(self) -> Thing:
        """The step's, for a form that has one."""
        assert self.step.thing
        return self.step.thing

    @property
    def amount(self) -> float:
        """The value of the step's quantity, for a form that has one."""
        assert self.step.quantity
        return self.step.quantity.value

    @property
    def is_last(self) -> bool:
        """Only settings follow it."""
        return all(issubclass(kind, Setting) for _, kind in self.later)

    def nth(self, junctions: Sequence[Crossing]) -> Crossing | None:
        """Of those ahead, the one with the step's number. Those that it was shown earlier still count."""
        self._junctions |= dict.fromkeys(one.junction for one in junctions)
        wanted = list(self._junctions)[max(self.step.number, 1) - 1 :][:1]
        return next((one for one in junctions if one.junction in wanted), None)

    def beyond(self, ego: Ego) -> float:
        """The station where it begins."""
        return landmark(ego, self.after).station

    def not_found(self, ego: Ego) -> Demands:
        """For a tick at which its thing is not in view: it drives on, for a while."""
        gives_up = ego.station > ego.dead_end - 5 or self.metres > SEARCH_METRES or self.seconds > PATIENCE_SECONDS
        return Demands(refusal=f"I find no {self.thing.words} on the way" if gives_up else "")


class Setting(Pursuit):
    """A step that changes how the ego drives. It stays in force while the steps after it are carried out."""


class ToStation(Pursuit):
    """A step that is met on coming to a station of the course, which `update` sets."""

    station = math.inf

    def margin(self, motion: Motion) -> Numbers:
        return motion.station - self.station


def braking_metres(ego: Ego) -> float:
    """To a comfortable stop, with a little to spare."""
    return 1.3 * ego.speed**2 / (2 * ego.course.limits.comfort_deceleration)


def lane_slack(ego: Ego) -> float:
    """Metres from the course within which the ego has settled in its lane, at whichever side its style keeps to."""
    room = max(ego.course.half_lane_at(ego.station) - ego.size[1] / 2, 0.0)
    return CENTRED + abs(ego.course.style.side) * room


def is_in_lane(ego: Ego) -> bool:
    """Near enough to begin another lane change."""
    return abs(ego.offset) < lane_slack(ego) + 2 * CENTRED


def at_most(style: DrivingStyle, speed: float) -> DrivingStyle:
    """Rounded, since each new style sets the speeds of the whole course again."""
    return style._replace(top_speed=min(style.top_speed, round(speed * 4) / 4)) if speed < math.inf else style
