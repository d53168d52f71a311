"""Which samples each of LaMPilot's wordings is driven on, and each such case as a scenario."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path

from forethought.bench.lampilot_data import FAMILIES, CommandFile, Sample
from forethought.bench.lampilot_judge import (
    HIGHWAY_CUT_OFF,
    JUNCTION_CUT_OFF,
    LEADER_METRES,
    Judge,
    holds_gap,
    holds_speed,
    target_gap,
    target_speed,
)
from forethought.bench.lampilot_roads import highway, junction, map_file
from forethought.bench.lampilot_traffic import CAR_LENGTH, CAR_SIZE, Car, Start, set_drivers, start_of
from forethought.core.errors import InputError, suggest
from forethought.scenarios.loading import Template
from forethought.scenarios.referee import Referee
from forethought.scenarios.scenario import Scenario
from forethought.scenarios.stage import Stage

CHANGES = {"inc": 1, "dec": -1}
"""The way that a speed or a gap is to change, by the start of its file's name."""


class Flaw(IntEnum):
    """What is wrong with a sample at its start, from the least harmful to a measurement to the most."""

    NONE = 0
    REVERSED = 1
    """The target lies the other way than its file's wordings say."""
    SATISFIED = 2
    IMPOSSIBLE = 3


def flaw_of(name: str, sample: Sample, start: Start) -> Flaw:
    """`name` is that of the sample's file."""
    target = sample.target
    if sample.env.is_junction:
        return Flaw.NONE
    gap, lead_speed = start.leader()
    crashed = any(abs(ahead) <= CAR_LENGTH for ahead, _ in start.in_lane())
    if crashed or (target.family in ("gap", "overtake") and gap >= LEADER_METRES):
        return Flaw.IMPOSSIBLE
    if target.family == "speed":
        wanted = target_speed(target, start.ego.speed)
        satisfied = holds_speed(start.ego.speed, wanted, gap, lead_speed)
        change = wanted - start.ego.speed
    elif target.family == "gap":
        wanted = target_gap(target, gap)
        if wanted <= CAR_LENGTH:
            return Flaw.IMPOSSIBLE
        satisfied = holds_gap(gap, wanted)
        change = wanted - gap
    else:
        return Flaw.NONE
    if satisfied:
        return Flaw.SATISFIED
    return Flaw.REVERSED if change * CHANGES.get(name.partition("_")[0], 0) < 0 else Flaw.NONE


@dataclass(frozen=True, kw_only=True)
class Case(Template):
    """A wording in a sample: a scenario with LaMPilot's drivers, and with its judge for a referee."""

    file: str
    wording: int
    sample_name: str
    sample: Sample
    start: Start
    flaw: Flaw

    @classmethod
    def of(cls, file: str, commands: CommandFile, number: int, wording: int, start: Start) -> "Case":
        """`number` is that of the sample. The case has their name for it: `FILE_sNUMBER_cWORDING`."""
        sample = commands.samples[number]
        sample_name = f"{file}_s{number}"
        name = f"{sample_name}_c{wording}"
        env = sample.env
        road = junction() if env.is_junction else highway(env.lanes, env.has_emergency_lane)
        cut_off = JUNCTION_CUT_OFF - start.ego.pose.y if env.is_junction else HIGHWAY_CUT_OFF - start.ego.pose.x
        document = {
            "name": name,
            "map": str(map_file(road)),
            "task": commands.commands[wording],
            "ego": _placed(start.ego),
            "actors": [_placed(car) for car in start.cars],
            # A scenario needs a goal. This one only sets how far the stage follows the road.
            "success": [{"reach": {"ahead": cut_off}}],
        }
        return cls(
            name,
            f"LaMPilot's {name}",
            document,
            file=file,
            wording=wording,
            sample_name=sample_name,
            sample=sample,
            start=start,
            flaw=flaw_of(file, sample, start),
        )

    def set_up(self, seed: int, maps: Path | None) -> tuple[Scenario, Stage, Referee]:
        scenario, stage, _ = super().set_up(seed + self.sample.seed, maps)
        set_drivers(stage, self.start, self.sample.env.is_junction)
        return scenario, stage, Judge(stage, self.sample)


def _placed(car: Car) -> dict[str, object]:
    return {"at": [float(value) for value in car.pose[:3]], "speed": car.speed, "size": list(CAR_SIZE)}


def choose_cases(
    files: dict[str, CommandFile], families: Collection[str] | None, wordings: int | None, samples: int
) -> list[Case]:
    """The first `wordings` of each file, each on so many samples.

    All wordings come once before any comes again, so that workers find each other's readings in the call cache.
    """
    for family in families or ():
        if family not in FAMILIES.values():
            raise InputError(f"unknown family '{family}': {suggest(family, FAMILIES.values())}")
    if samples < 1 or (wordings is not None and wordings < 1):
        raise InputError("wordings and samples should be at least 1")
    rounds: list[list[Case]] = [[] for _ in range(samples)]
    for name, file in files.items():
        if families and file.samples[0].target.family not in families:
            continue
        starts = [start_of(sample) for sample in file.samples]
        flaws = [flaw_of(name, sample, start) for sample, start in zip(file.samples, starts, strict=True)]
        pool = _least_flawed(name, flaws, samples)
        count = len(file.commands[:wordings])
        for turn in range(samples * count):
            repetition, wording = divmod(turn, count)
            # Evenly over the whole pool, since a file's samples tend to run from light traffic to heavy.
            number = pool[turn * len(pool) // (samples * count)]
            rounds[repetition].append(Case.of(name, file, number, wording, starts[number]))
    if not rounds[0]:
        raise InputError(f"no file is of the families {', '.join(families or ())}")
    return [case for cases in rounds for case in cases]


def _least_flawed(name: str, flaws: list[Flaw], count: int) -> list[int]:
    """Every sound sample, and as many flawed ones as it takes to have `count`."""
    possible = sorted((number for number, flaw in enumerate(flaws) if flaw != Flaw.IMPOSSIBLE), key=flaws.__getitem__)
    if len(possible) < count:
        raise InputError(f"{count} samples were asked for, but only {len(possible)} of {name} can be driven")
    return possible[: max(count, flaws.count(Flaw.NONE))]
