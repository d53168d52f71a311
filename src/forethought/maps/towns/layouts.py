"""The built-in maps, and towns drawn from a seed."""

import itertools
from collections.abc import Callable

import numpy as np

from forethought.core.frames import Pose
from forethought.maps.towns.streets import Rule, Street, write_town
from forethought.maps.towns.writer import LANE_WIDTH, TAPER_METRES, Profile, Strip, Writer, link, rounded, strips

RESIDENTIAL = Profile()
NARROW = Profile(edge=(("shoulder", 0.6), ("sidewalk", 3.0)), limit_kmh=30)
AVENUE = Profile(lanes=2, edge=(("shoulder", 0.6), ("sidewalk", 3.0)), limit_kmh=50, centre_mark="solid")
MOTORWAY = Profile(lanes=3, edge=(("shoulder", 3.0),), limit_kmh=80, centre_mark="solid solid")


def street() -> str:
    """A straight residential street of 440 m, with one lane each way and parking on both sides."""
    return write_town("street", [Street([-30 + 0j, 410 + 0j], RESIDENTIAL)], {})


def grid() -> str:
    """Four by three four-way junctions, 80 m apart. Every street runs on past the last of them."""
    columns = (-40, 70, 150, 230, 310, 420)
    rows = (-190, -80, 0, 80, 190)
    streets = [
        Street([complex(a, y), complex(b, y)], RESIDENTIAL) for y in rows[1:-1] for a, b in itertools.pairwise(columns)
    ]
    streets += [
        Street([complex(x, a), complex(x, b)], RESIDENTIAL) for x in columns[1:-1] for a, b in itertools.pairwise(rows)
    ]
    kinds: tuple[Rule, ...] = ("lights", "side stop", "lights", "all stop")
    rules = {complex(x, y): kind for x, kind in zip(columns[1:-1], kinds, strict=True) for y in rows[1:-1]}
    return write_town("grid", streets, rules)


def highway() -> str:
    """A ring of 5 km with three lanes each way. A fourth opens before the start and ends 250 m after it."""
    writer = Writer("highway")
    half = strips(MOTORWAY)
    lanes = half[:-1]
    shoulder = half[-1]
    ramp_lanes = [*lanes[:-1], lanes[-1]._replace(mark="broken")]
    ramp = Strip("driving", LANE_WIDTH, "solid")
    rights = [
        (0.0, half),
        (170.0, [*lanes, ramp._replace(width=0.0, end_width=LANE_WIDTH, successor=-4), shoulder]),
        (170.0 + TAPER_METRES, [*ramp_lanes, ramp._replace(predecessor=-4, successor=-4), shoulder]),
        (550.0 - TAPER_METRES, [*ramp_lanes, ramp._replace(end_width=0.0, predecessor=-4), shoulder]),
        (550.0, half),
    ]

    def through(half: list[Strip], side: int) -> list[Strip]:
        linked = [
            strip._replace(predecessor=side * n, successor=side * n)
            for n, strip in enumerate(half[: MOTORWAY.lanes], 1)
        ]
        return linked + half[MOTORWAY.lanes :]

    plain = [(0.0, through(half, 1), through(half, -1))]
    shapes: list[tuple[list[complex], list]] = [
        ([-300, 1200], [(s, through(half, 1), through(right, -1)) for s, right in rights]),
        ([1200, 1520, 1520 + 640j, 1200 + 640j], plain),
        ([1200 + 640j, -300 + 640j], plain),
        ([-300 + 640j, -620 + 640j, -620, -300], plain),
    ]
    roads = [
        writer.road(
            rounded([complex(point) for point in points], 300), MOTORWAY.limit_kmh, sections, MOTORWAY.centre_mark
        )
        for points, sections in shapes
    ]
    for road, following in zip(roads, [*roads[1:], roads[0]], strict=True):
        link(road, True, following, False)
        link(following, False, road, True)
    return writer.text()


BUILT_IN: dict[str, tuple[Callable[[], str], Pose]] = {
    "street": (street, Pose(0.0, -LANE_WIDTH / 2, 0.0)),
    "grid": (grid, Pose(0.0, -LANE_WIDTH / 2, 0.0)),
    "highway": (highway, Pose(0.0, -1.5 * LANE_WIDTH, 0.0)),
}
"""By name: the map's OpenDRIVE text, and where the ego starts."""


def generate_town(seed: int, blocks: int = 3) -> str:
    """About `blocks` by `blocks` uneven blocks, with bends, three- and four-way junctions and mixed streets."""
    rng = np.random.default_rng(seed)
    size = blocks + 1
    xs, ys = (np.cumsum(rng.uniform(105, 150, size)) for _ in range(2))
    places = {(i, j): complex(xs[i], ys[j]) + complex(*rng.uniform(-9, 9, 2)) for i in range(size) for j in range(size)}
    profiles = [RESIDENTIAL, RESIDENTIAL, NARROW, AVENUE]
    along_x, along_y = (rng.integers(len(profiles), size=size) for _ in range(2))
    edges = {((i, j), (i + 1, j)): profiles[along_x[j]] for i in range(blocks) for j in range(size)}
    edges |= {((i, j), (i, j + 1)): profiles[along_y[i]] for i in range(size) for j in range(blocks)}

    def degree(node: tuple[int, int]) -> int:
        return sum(node in edge for edge in edges)

    for edge in list(edges):
        if rng.random() < 0.3 and min(map(degree, edge)) == 4:
            del edges[edge]
    junctions = [node for node in places if degree(node) > 2]

    streets = []
    unused = dict(edges)
    for start in junctions:
        while edge_out := next((edge for edge in unused if start in edge), None):
            profile = unused[edge_out]
            nodes = [start]
            while len(nodes) == 1 or nodes[-1] not in junctions:
                step = next(edge for edge in unused if nodes[-1] in edge)
                del unused[step]
                nodes.append(step[0] if step[1] == nodes[-1] else step[1])
            points = [places[node] for node in nodes]
            if len(points) == 2 and rng.random() < 0.4:
                a, b = points
                swing = 1j * rng.uniform(0.05, 0.1) * rng.choice([-1, 1])
                points = [a + (b - a) * fraction for fraction in (0, 0.3, 0.5 + swing, 0.7, 1)]
            streets.append(Street(points, profile))
    kinds: tuple[Rule, ...] = ("lights", "lights", "side stop", "side stop", "all stop", "none")
    rules = {places[node]: kinds[rng.integers(len(kinds))] for node in junctions}
    return write_town(f"town-{seed}", streets, rules)
