"""Reading a step from a file."""

from typing import Annotated, Any

from pydantic import PlainValidator, ValidationError

from forethought.core.errors import suggest
from forethought.io.documents import explain
from forethought.io.plugins import load_plugin
from forethought.scenarios.behaviours import directing, moving
from forethought.scenarios.behaviours.base import Behaviour, Wait

STEPS: dict[str, type[Behaviour]] = {
    "wait": Wait,
    "drive": moving.Drive,
    "brake": moving.Brake,
    "shift": moving.Shift,
    "change_lane": moving.ChangeLane,
    "meet": moving.Meet,
    "cross": moving.Cross,
    "appear": moving.Appear,
    "vanish": moving.Vanish,
    "move": moving.Move,
    "go_to": moving.GoTo,
    "teleport": moving.Teleport,
    "keep_beside": moving.KeepBeside,
    "weather": directing.Weather,
    "lights": directing.Lights,
    "flow": directing.Flow,
    "traffic": directing.Traffic,
    "fault": directing.Fault,
    "disturb": directing.Disturb,
    "allow_wrong_way": directing.AllowWrongWay,
    "must_be_let_by": directing.MustBeLetBy,
    "become": directing.Become,
    "say": directing.Say,
    "end": directing.End,
}
"""By their key in a file."""


def _read_step(given: Any) -> Behaviour:
    if isinstance(given, Behaviour):
        return given
    if isinstance(given, str):
        given = {given: None}
    if not isinstance(given, dict) or len(given) != 1:
        raise ValueError("a step is one key with its settings, such as `wait: {seconds: 2}`")
    ((name, settings),) = given.items()
    if name not in STEPS and ":" not in str(name):
        raise ValueError(f"unknown behaviour '{name}': {suggest(str(name), STEPS)}")
    behaviour = STEPS.get(name) or load_plugin(name, "behaviour")
    if not (isinstance(behaviour, type) and issubclass(behaviour, Behaviour)):
        raise ValueError(f"'{name}' is not a subclass of Behaviour")
    try:
        return behaviour.model_validate({} if settings is None else settings)
    except ValidationError as error:
        raise ValueError(f"{name}: {explain(error)}") from error


Step = Annotated[Behaviour, PlainValidator(_read_step)]
