"""A run's routes in the leaderboard's own terms."""

import re
from typing import Any, NamedTuple

from forethought.evaluation.records import EpisodeRecord
from forethought.evaluation.store import Run
from forethought.scenarios.leaderboard.results import RouteRecord, result_file, totals
from forethought.scenarios.scoring import RULES, Rules

RESULTS = "results.json"


class _Routes(NamedTuple):
    records: list[RouteRecord]
    planned: int
    rules: Rules


def _routes(run: Run) -> _Routes | None:
    documents = {name: run.config["scenarios"][name]["document"] for name in run.config["plan"].values()}
    names = {document.get("rules") for document in documents.values()}
    if len(names) > 1 or (rules := RULES.get(str(names.pop()))) is None:
        return None
    seconds = {timing["id"]: timing.get("wall_seconds", 0.0) for timing in run.timings}
    records = [
        _record(record, documents[record["scenario"]], rules, seconds.get(record["id"], 0.0))
        for record in run.ordered()
    ]
    return _Routes(records, len(run.config["plan"]), rules)


def _record(record: EpisodeRecord, document: dict[str, Any], rules: Rules, seconds: float) -> RouteRecord:
    route: dict[str, Any] = record.get(
        "route", {"status": "Failed - Simulation crashed", "length": 0.0, "comfort": None, "cleared_junction": False}
    )
    hazards = route.get("hazards") or [
        hazard["type"] for hazard in document.get("hazards", ())[: not rules.first_edition]
    ]
    infractions = {
        kind: [_in_carlas_frame(one["message"]) for one in record["infractions"] if one["kind"] == kind]
        for kind in rules.kinds
    }
    repetition = f"_rep{record['seed']}" if record["seed"] or not rules.first_edition else ""
    return RouteRecord.model_validate(
        {
            "route_id": f"RouteScenario_{record['scenario'].rpartition('-')[2]}{repetition}",
            "scenario_name": f"{hazards[0]}_1" if hazards else "",
            "town_name": record["map"] or document["map"],
            "status": route["status"],
            "infractions": infractions,
            "scores": {"score_route": round(100 * record["completion"], 4)},
            "meta": {
                "route_length": route["length"],
                "duration_game": record["sim_seconds"],
                "duration_system": round(seconds, 3),
            },
            "comfort": route["comfort"],
            "cleared_junction": route["cleared_junction"],
        }
    )


def _in_carlas_frame(message: str) -> str:
    message = message if message[0].isupper() else f"Agent {message}"
    return re.sub(r"y=(-?[\d.]+)\)$", lambda found: f"y={-float(found[1])})", message)


def leaderboard_totals(run: Run) -> dict[str, Any] | None:
    """None unless every scenario of the run is judged by one leaderboard's rules."""
    return totals(*routes) if (routes := _routes(run)) else None


def leaderboard_file(run: Run) -> dict[str, Any] | None:
    """The content of results.json, or None where `leaderboard_totals` is None."""
    return result_file(*routes) if (routes := _routes(run)) else None
