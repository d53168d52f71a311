import math
from pathlib import Path

import numpy as np
import pytest
from support import played, steps

from forethought import InputError
from forethought.agent.presets import expert
from forethought.control.pilot import Pilot
from forethought.core.following import following
from forethought.envs.drive import DriveEnv


class Follower:
    """Keeps its lane and its distance, as the examples expect of their ego."""

    def reset(self, task):
        self.pilot = Pilot(task)

    def act(self, observation):
        pilot = self.pilot
        ego = pilot.locate(observation)
        gap = min(pilot.reflex.gap, 1e3)
        behind = following(observation.speed, gap, pilot.reflex.lead_speed, 4.0, 1.3, 4.0)
        return pilot.control(ego, min(ego.free_acceleration(), behind))


class Film:
    """A whole episode: each entity's rows of time, x, y and speed."""

    def __init__(self, file, agent, **settings):
        rows = {}
        self.rain = {}
        for env in steps(file, agent, **settings):
            stage = env.stage
            self.rain[stage.time] = stage.weather.get("precipitation", 0)
            for name, slot in stage.slots.items():
                row = stage.time, *stage.cast.pose(slot)[:2], stage.cast.actors["speed"][slot]
                rows.setdefault(name.removeprefix("entity "), []).append(row)
        self.rows = {name: np.array(entity) for name, entity in rows.items()}
        self.started = {action: time for time, action in stage.story_log}
        self.verdict = env.referee.verdict
        self.story = stage.story
        self.seconds = stage.time

    def at(self, name, time):
        rows = self.rows[name]
        return rows[abs(rows[:, 0] - time).argmin(), 1:3]

    def moved(self, name):
        return self.rows[name][-1, 1:3] - self.rows[name][0, 1:3]

    def top_speed(self, name):
        return self.rows[name][:, 3].max()


@pytest.fixture
def film(data):
    def shoot(example, agent=expert):
        return Film(data / "xosc" / f"{example}.xosc", agent(), maps=data / "maps")

    return shoot


@pytest.mark.parametrize(
    ("example", "speed", "metres", "others"),
    [
        ("FollowLeadingVehicle", 2, 20, set()),
        ("InitAddEntityAction", 5, 50, {"adversary2", "adversary3"}),
        ("InitDeleteEntityAction", 5, 50, set()),
    ],
)
def test_a_leader_drives_off_and_waits_among_those_present(film, example, speed, metres, others):
    run = film(example)
    assert run.story != "running" and "LeadingVehicleWaits" in run.started
    assert run.top_speed("adversary") == speed and run.moved("adversary")[0] == pytest.approx(metres, abs=0.5)
    assert {name for name, rows in run.rows.items() if len(rows) > 1} == {"ego", "adversary", *others}


def test_entities_are_added_where_and_when_the_story_says(film):
    run = film("StoryAddEntityAction")
    for name, action, travelled, beside, ahead in (
        ("adversary2", "AddEntityA2", 10, "ego", 120),
        ("C1", "AddEntityC1", 20, "adversary", 100),
    ):
        time = run.started[action]
        assert run.rows[name][0, 0] == pytest.approx(time, abs=0.15)
        assert run.at("adversary", time)[0] == pytest.approx(200 + travelled, abs=1)
        assert run.at(name, time)[0] - run.at(beside, time)[0] == pytest.approx(ahead, abs=1.5)
    assert run.story != "running"


def test_entities_are_deleted_when_the_story_says(film):
    run = film("StoryDeleteEntityAction")
    for name in ("adversary2", "adversary3"):
        assert run.at("adversary", run.rows[name][-1, 0])[0] == pytest.approx(210, abs=1)
    assert run.story != "running"


def test_catalog_entries_drive_and_walk(film):
    run = film("CatalogExample")
    assert math.dist(run.at("vehicle", run.started["PedestrianStartsWalking"]), (140, -55)) < 2
    assert run.moved("adversary") == pytest.approx((0, -9.5), abs=0.6)
    assert np.hypot(*run.moved("vehicle")) > 50 and not run.moved("barrier1").any() and run.story != "running"


def test_rain_begins_after_twenty_seconds(film):
    rain = film("ChangingWeather").rain
    assert {amount for time, amount in rain.items() if time < 20} == {0}
    assert {amount for time, amount in rain.items() if time > 20.3} == {90}


def test_a_cyclist_crosses_waits_and_leaves(film):
    run = film("CyclistCrossing", Follower)
    start = run.started["CyclistStartsWalking"]
    assert math.dist(run.at("ego", start), run.at("adversary", start)) == pytest.approx(14, abs=1)
    assert run.started["CyclistStartsWalkingAway"] - run.started["CyclistStopsAndWaits"] >= 10
    assert run.moved("adversary") == pytest.approx((-8, 0), abs=0.4) and run.story != "running"


def test_a_pedestrian_steps_out_when_the_ego_reaches_its_mark(film):
    run = film("PedestrianCrossingFront")
    assert math.dist(run.at("ego", run.started["PedestrianStartsWalking"]), (140, -55)) < 2.5
    assert run.at("adversary", run.started["PedestrianStopsAndWaits"] + 1) == pytest.approx((110, -53.5), abs=0.5)
    assert run.story != "running"


@pytest.mark.parametrize("example", ["IntersectionCollisionAvoidance", "SyncArrivalIntersection"])
def test_the_adversary_reaches_its_mark_as_the_ego_does(film, example):
    run = film(example, Follower)
    ego = run.rows["ego"]
    arrival = ego[np.hypot(ego[:, 1] - 103, ego[:, 2] + 55).argmin(), 0]
    assert math.dist(run.at("adversary", arrival), (92, -63.8)) < 4 and run.story != "running"


def test_the_adversary_changes_lane_to_the_right_after_fifty_metres(film):
    run = film("LaneChangeSimple", Follower)
    assert run.at("adversary", run.started["AdversaryChangesLane"]) == pytest.approx((-9.4, 21), abs=1)
    assert run.moved("adversary")[0] == pytest.approx(-3.3, abs=0.4) and run.verdict.success


def test_a_later_speed_takes_over_from_the_first(film):
    run = film("OscControllerExample", Follower)
    assert run.rows["adversary"][10, 3] == 1 and run.top_speed("adversary") == 10
    assert np.hypot(*run.moved("adversary")) > 50


def test_the_slalom_stands_still_and_ends_by_the_clock_at_the_latest(film):
    run = film("Slalom", Follower)
    assert not any(run.moved(f"c{number}").any() for number in range(1, 6))
    assert run.story == "stopped" and run.seconds == pytest.approx(121, abs=1)


def test_the_adversary_keeps_its_lateral_distance(film):
    run = film("VehicleLateralDistance")
    assert run.moved("adversary")[1] == pytest.approx(2, abs=0.5) and run.story != "running"


def test_an_action_on_the_ego_is_refused_by_name_and_line(film):
    with pytest.raises(InputError, match=r"line 93: <LaneOffsetAction> on the ego"):
        film("LaneOffsetActionExample")


def test_a_broken_criterion_fails_the_episode_but_lets_the_story_end(film):
    run = film("FollowLeadingVehicle")
    assert run.verdict.reason.startswith("left its lane by") and run.story != "running"


def entity(name, body):
    return f'<ScenarioObject name="{name}">{body}</ScenarioObject>'


def vehicle(name, length, declarations=""):
    box = f'<Center x="0" y="0" z="0.7"/><Dimensions length="{length}" width="1.8" height="1.5"/>'
    return f'<Vehicle name="{name}" vehicleCategory="car">{declarations}<BoundingBox>{box}</BoundingBox></Vehicle>'


def declared(**values):
    each = (f'<ParameterDeclaration name="{k}" parameterType="string" value="{v}"/>' for k, v in values.items())
    return f"<ParameterDeclarations>{''.join(each)}</ParameterDeclarations>"


def from_catalog(length):
    assigned = f'<ParameterAssignments><ParameterAssignment parameterRef="long" value="{length}"/>'
    reference = '<CatalogReference catalogName="Cars" entryName="$entry">'
    return f"{reference}{assigned}</ParameterAssignments></CatalogReference>"


def placed(name, x, more=""):
    teleport = f'<TeleportAction><Position><WorldPosition x="{x}" y="-1.75" h="0"/></Position></TeleportAction>'
    return f'<Private entityRef="{name}"><PrivateAction>{teleport}</PrivateAction>{more}</Private>'


def own_file(more=""):
    Path("cars").mkdir()
    entry = vehicle("saloon", "$long", declared(long=4))
    Path("cars/all.xosc").write_text(f'<OpenSCENARIO><Catalog name="Cars">{entry}</Catalog></OpenSCENARIO>')
    Path("own.xosc").write_text(f"""<OpenSCENARIO><FileHeader revMajor="1" revMinor="0" description=""/>
{declared(xy=10, xyz=60, entry="saloon")}
<CatalogLocations><VehicleCatalog><Directory path="cars"/></VehicleCatalog></CatalogLocations>
<RoadNetwork><LogicFile filepath="street"/></RoadNetwork>
<Entities>{entity("ego", vehicle("own", 4.5))}{entity("a", from_catalog(3))}{entity("b", from_catalog(5))}</Entities>
<Storyboard><Init><Actions>{placed("ego", "$xy")}{placed("a", "$xyz")}
{placed("b", 90, more)}
</Actions></Init><StopTrigger><ConditionGroup><Condition name="end" delay="0" conditionEdge="none">
<ByValueCondition><SimulationTimeCondition value="2" rule="greaterThan"/></ByValueCondition>
</Condition></ConditionGroup></StopTrigger></Storyboard></OpenSCENARIO>""")
    return "own.xosc"


def test_parameters_are_whole_names_and_each_use_of_a_catalog_entry_has_its_own():
    env = played(own_file(), Follower())
    boxes = [env.stage.cast.box(env.stage.slots[f"entity {name}"]) for name in "ab"]
    assert [(box[0], box[3]) for box in boxes] == [(60, 3), (90, 5)]
    assert env.referee.verdict.success and env.stage.time == pytest.approx(2.1, abs=0.11)


def test_an_unsupported_element_is_refused_by_name_and_line():
    with pytest.raises(InputError, match=r"own.xosc: line 7: <VisibilityAction>"):
        DriveEnv(own_file('<PrivateAction><VisibilityAction graphics="true"/></PrivateAction>')).reset()


def test_a_controller_is_never_loaded():
    Path("mine.py").write_text("open('ran', 'w')")
    controller = '<Controller name="c"><Properties><Property name="module" value="mine.py"/></Properties></Controller>'
    assign = f"<ControllerAction><AssignControllerAction>{controller}</AssignControllerAction></ControllerAction>"
    with pytest.raises(InputError, match="never loads code"):
        DriveEnv(own_file(f"<PrivateAction>{assign}</PrivateAction>")).reset()
    assert not Path("ran").exists()
