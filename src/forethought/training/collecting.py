"""Driving to gather experience. It is an evaluation on random routes that also keeps samples."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from forethought.scenarios.loading import Template, from_document
from forethought.verbs.evaluating import evaluate
from forethought.verbs.results import Results

DEFAULT_TOWNS = ("town-1", "town-2", "town-3", "town-4")
ROUTE_METRES = 400
GALLERY_METRES = 200
FOR_IMAGES = {"images": True, "sensors.camera": True, "sensors.camera_hz": 2, "sensors.lidar": False}


def random_route_scenario(town: str, turns: int = 1, metres: float = ROUTE_METRES, **more: Any) -> Template:
    """A route that each seed draws afresh, in traffic."""
    document = {
        "map": town,
        "route": {"length": metres, "random_turns": turns},
        "traffic": {"vehicles": 70, "spacing": {"between": [40, 90]}},
        "timeout": metres / 2,
    }
    return from_document(document | more, town, Path(town).name.lower())


def object_gallery_scenario(town: str, turns: int = 1) -> Template:
    """A route past objects of every kind that the camera can show. They are not solid, and each seed draws others."""
    from forethought.envs.embedded.appearance import models

    def actor_spec(name: str, usual: list[float]) -> dict[str, Any]:
        spread = 0.7 if name == "obstacle" else 0.2
        large = usual[0] > 3 or usual[2] > 1
        sides = [[-5.0, -2.6], [2.8, 7.0]] if large else [[-2.0, 3.0]]
        kind = {"pedestrian": "pedestrian", "cyclist": "bicycle"}.get(name)
        return {
            "is": name,
            "kind": kind,
            "size": [{"between": [side * (1 - spread), side * (1 + spread)]} for side in usual],
            "solid": False,
            "offset": {"one_of": [{"between": side} for side in sides]},
            "facing": {"one_of": ["along", "along", "against", {"between": [-3.14, 3.14]}]},
        }

    specs = [actor_spec(name, model["size"]) for name, model in models().items()]
    places = ({"between": [ahead, ahead + 3]} for ahead in range(15, GALLERY_METRES + 30, 6))
    actors = [{"one_of": [one | {"ahead": place} for one in specs]} for place in places]
    return random_route_scenario(town, turns, GALLERY_METRES, actors=actors)


def collect(
    *towns: str | Path,
    turns: int = 1,
    seeds: int = 5,
    agent: str | None = None,
    images: bool = False,
    settings: Mapping[str, Any] | None = None,
    **options: Any,
) -> Results:
    """Drive random routes with at least `turns` turns, and write samples, or with `images` labelled frames.

    Other options are those of `evaluate`.
    """
    templates = [
        (object_gallery_scenario if images else random_route_scenario)(str(town), turns)
        for town in dict.fromkeys(towns or DEFAULT_TOWNS)
    ]
    # Only the expert knows that it may drive through a gallery's objects.
    agent = agent or ("expert" if images else "physics")
    needs = FOR_IMAGES if images else {"samples": True}
    return evaluate(*templates, seeds=seeds, agent=agent, settings={**needs, **(settings or {})}, **options)
