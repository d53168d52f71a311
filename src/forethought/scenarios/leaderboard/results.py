"""The leaderboard's result file: writing one, and scoring one afresh from its infractions."""

import re
import statistics
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from forethought.core.errors import InputError, suggest
from forethought.core.warning import first_few, warn
from forethought.io.documents import MAX_JSON_BYTES, MAX_NUMBER, Many, read_bytes, validate_json
from forethought.scenarios.scoring import KINDS_2, OFF_LANES, RULES, TOO_SLOW, Rules

BENCH2DRIVE_ROUTES = 220
STATUSES = ("Completed", "Perfect", "Started", "Failed")
SCORES = ("score_composed", "score_route", "score_penalty")
LABELS = (
    *("Avg. driving score", "Avg. route completion", "Avg. infraction penalty", "Collisions with pedestrians"),
    *("Collisions with vehicles", "Collisions with layout", "Red lights infractions", "Stop sign infractions"),
    *("Off-road infractions", "Route deviations", "Route timeouts", "Agent blocked"),
    *("Yield emergency vehicles infractions", "Scenario timeouts", "Min speed infractions"),
)
_TURNS = [
    f"{kind}Junction{turn}"
    for kind in ("Signalized", "NonSignalized")
    for turn in ("LeftTurn", "LeftTurnEnterFlow", "RightTurn")
]
_OBSTACLES = ("Accident", "ConstructionObstacle", "HazardAtSideLane", "ParkedObstacle")
_AT_JUNCTIONS = [
    "BlockedIntersection",
    "OppositeVehicleRunningRedLight",
    "OppositeVehicleTakingPriority",
    "PedestrianCrossing",
    "VehicleTurningRoute",
    "VehicleTurningRoutePedestrian",
]
ABILITIES = {
    "overtaking": {*_OBSTACLES, *(f"{name}TwoWays" for name in _OBSTACLES), "VehicleOpensDoorTwoWays"},
    "merging": {
        *_TURNS,
        *("CrossingBicycleFlow", "EnterActorFlow", "HighwayCutIn", "HighwayExit", "InterurbanActorFlow", "ParkingExit"),
        *("InterurbanAdvancedActorFlow", "MergerIntoSlowTraffic", "MergerIntoSlowTrafficV2", "SequentialLaneChange"),
    },
    "emergency_brake": {
        *_AT_JUNCTIONS,
        *(
            "ControlLoss",
            "DynamicObjectCrossing",
            "HardBreakRoute",
            "ParkingCrossingPedestrian",
            "ParkingCutIn",
            "StaticCutIn",
        ),
    },
    "give_way": {"InvadingTurn", "YieldToEmergencyVehicle"},
    "traffic_signs": {
        *_TURNS,
        *_AT_JUNCTIONS,
        *(
            "CrossingBicycleFlow",
            "EnterActorFlow",
            "T_Junction",
            "VanillaNonSignalizedTurn",
            "VanillaNonSignalizedTurnEncounterStopsign",
        ),
        *("VanillaSignalizedTurnEncounterGreenLight", "VanillaSignalizedTurnEncounterRedLight"),
    },
}
"""Bench2Drive's five abilities, each with the scenario types that test it."""


class _Lenient(BaseModel):
    model_config = ConfigDict(extra="allow", allow_inf_nan=False)


class _Scores(_Lenient):
    score_route: Annotated[float, Field(ge=0, le=100)]


class _Meta(_Lenient):
    route_length: Annotated[float, Field(ge=0, le=MAX_NUMBER)] = 0.0
    duration_game: float = 0.0
    duration_system: float = 0.0


def _known_status(status: str) -> str:
    if status not in STATUSES and not status.startswith("Failed"):
        raise ValueError(f"unknown status '{status[:60]}': {suggest(status, STATUSES)}")
    return status


class RouteRecord(_Lenient):
    """One route of a result file. Keys that we do not know are kept, and written back."""

    route_id: str
    status: Annotated[str, AfterValidator(_known_status)]
    infractions: Annotated[dict[str, Many[str]], Field(max_length=100)]
    scores: _Scores
    meta: _Meta = _Meta()
    scenario_name: str = ""
    comfort: Annotated[float, Field(ge=0, le=MAX_NUMBER)] | None = None
    cleared_junction: bool = False

    @property
    def succeeded(self) -> bool:
        """As Bench2Drive counts it: completed, with no infraction but slowness."""
        return self.status in ("Completed", "Perfect") and not any(
            found for kind, found in self.infractions.items() if kind != TOO_SLOW
        )

    def number_in(self, message: str, unit: str) -> float:
        """The leaderboard keeps its figures only inside its messages."""
        if not (found := re.search(rf"(?<![\d.])(\d{{1,12}}(?:\.\d+)?) ?{unit}", message)):
            raise InputError(f"{self.route_id}: no figure in {unit} is in the message {message[:100]!r}")
        return float(found[1])

    def rescored(self, rules: Rules) -> dict[str, float]:
        """The three `SCORES`, from the route's completion and its infractions' messages."""
        for kind in self.infractions:
            if kind not in KINDS_2:
                raise InputError(f"{self.route_id}: unknown infraction '{kind}': {suggest(kind, KINDS_2)}")
        events = [
            (kind, self.number_in(one, "%") if kind in (OFF_LANES, TOO_SLOW) else 0.0)
            for kind, found in self.infractions.items()
            for one in found
        ]
        penalty = rules.penalty(events)
        completion = self.scores.score_route
        scores = dict(zip(SCORES, (max(completion * penalty, 0.0), completion, penalty), strict=True))
        return scores if rules.first_edition else {key: round(value, 6) for key, value in scores.items()}


class _Checkpoint(_Lenient):
    records: Many[RouteRecord]
    progress: Many[Annotated[int, Field(le=MAX_NUMBER)]] = Field(default_factory=list)


class _ResultFile(_Lenient):
    checkpoint: _Checkpoint = Field(alias="_checkpoint")


def totals(records: Sequence[RouteRecord], planned: int, rules: Rules) -> dict[str, Any]:
    """Means are over the planned routes, so a missing one counts as zero."""
    scores = [record.rescored(rules) for record in records]
    means = {key: sum(one[key] for one in scores) / planned for key in SCORES}
    figures = {
        "rules": rules.name,
        "routes": len(records),
        "planned": planned,
        "driving_score": means["score_composed"],
        "route_completion": means["score_route"],
        "infraction_penalty": means["score_penalty"],
        "success_rate": sum(record.succeeded for record in records) / planned,
        "infractions_per_km": _rates(records, rules),
    }
    return figures | _bench2drive(records) if rules.name == "bench2drive" else figures


def _rates(records: Sequence[RouteRecord], rules: Rules) -> dict[str, float]:
    """Total events over total distance, under every rule: two 1 km routes with a collision each make one per km."""
    kilometres = max(sum(record.meta.route_length * record.scores.score_route / 1e5 for record in records), 0.001)
    rates = {
        kind: sum(len(record.infractions.get(kind, ())) for record in records) / kilometres for kind in rules.kinds
    }
    rates[OFF_LANES] = (
        sum(record.number_in(one, "meters") for record in records for one in record.infractions.get(OFF_LANES, ()))
        / 1000
    )
    return {kind: round(rate, 3) for kind, rate in rates.items()}


def _bench2drive(records: Sequence[RouteRecord]) -> dict[str, Any]:
    def mean(values: Sequence[float]) -> float | None:
        return statistics.fmean(values) if values else None

    speeds = [
        [percent for one in record.infractions.get(TOO_SLOW, ()) if (percent := record.number_in(one, "%")) <= 1000]
        for record in records
    ]
    abilities = {
        name: mean(
            [
                record.succeeded or (name == "traffic_signs" and record.cleared_junction)
                for record in records
                if record.scenario_name.rpartition("_")[0] in types
            ]
        )
        for name, types in ABILITIES.items()
    }
    return {
        "efficiency": mean([statistics.fmean(route) for route in speeds if route]),
        "comfort": mean([record.comfort for record in records if record.comfort is not None]),
        "abilities": abilities | {"mean": mean([share for share in abilities.values() if share is not None])},
    }


def _overall_status(records: Sequence[RouteRecord]) -> str:
    if any(record.status.startswith("Failed") for record in records):
        return "Failed"
    return "Perfect" if all(record.status == "Perfect" for record in records) else "Completed"


def result_file(records: Sequence[RouteRecord], planned: int, rules: Rules) -> dict[str, Any]:
    """The contents of a `results.json`. As upstream, it has no totals until every planned route has a record."""
    figures = totals(records, planned, rules)
    scores = [record.rescored(rules) for record in records]
    means = {
        "score_composed": round(figures["driving_score"], 6),
        "score_route": round(figures["route_completion"], 6),
        "score_penalty": round(figures["infraction_penalty"], 6),
    }
    failed = [
        [record.route_id, number, record.status]
        for number, record in enumerate(records)
        if record.status.startswith("Failed")
    ]
    lengths = {"total_length": "route_length", "duration_game": "duration_game", "duration_system": "duration_system"}
    overall = {
        "index": -1,
        "route_id": -1,
        "status": _overall_status(records),
        "infractions": figures["infractions_per_km"],
        "scores" if rules.first_edition else "scores_mean": means,
        "scores_std_dev": {
            key: round(statistics.stdev(one[key] for one in scores), 3) if len(scores) > 1 else 0 for key in SCORES
        },
        "meta": {key: round(sum(getattr(record.meta, own) for record in records), 3) for key, own in lengths.items()}
        | {"exceptions": failed},
    }
    rows = [
        {"index": number, **record.model_dump(), "scores": own}
        | ({} if rules.first_edition else {"num_infractions": sum(map(len, record.infractions.values()))})
        for number, (record, own) in enumerate(zip(records, scores, strict=True))
    ]
    finished = len(records) == planned
    values = [str(value) for value in (*means.values(), *figures["infractions_per_km"].values())]
    return {
        "_checkpoint": {
            "global_record": overall if finished else {},
            "progress": [len(records), planned],
            "records": rows,
        },
        "entry_status": "Finished" if finished else "Started",
        # Our traffic and criteria are our own, so this is never an entry for the leaderboard itself.
        "eligible": False,
        "sensors": [],
        "values": values if finished else [],
        "labels": LABELS[: 3 + len(rules.kinds)] if finished else [],
    }


def score(file: str | Path, rules: str) -> dict[str, Any]:
    """Recompute a result file's totals from its routes' completion and infractions. Its stored scores are not read."""
    if rules not in RULES:
        raise InputError(f"unknown rules '{rules}': {suggest(rules, RULES)}")
    checkpoint = validate_json(_ResultFile, read_bytes(Path(file), MAX_JSON_BYTES), file).checkpoint
    # A file merged by Bench2Drive's tool does not say how many routes were planned.
    assumed = BENCH2DRIVE_ROUTES if rules == "bench2drive" else 0
    stated = checkpoint.progress[1] if len(checkpoint.progress) > 1 else assumed
    planned = max(len(checkpoint.records), stated)
    try:
        if not checkpoint.records:
            raise InputError("it has no route records")
        figures = totals(checkpoint.records, planned, RULES[rules])
    except InputError as error:
        raise InputError(f"{file}: {error}") from error
    # Repeats are not dropped, because in a 1.0 file the repetitions of a route rightly share its id.
    counts = Counter(record.route_id for record in checkpoint.records)
    if repeats := [f"{route} {count} times" for route, count in counts.items() if count > 1]:
        warn(f"a repeated route is counted each time: {first_few(repeats, 5)}", file)
    return figures
