import math

import numpy as np
import pytest
from support import played, steps, street

from forethought.agent.baselines import Cruise
from forethought.control.pilot import Pilot
from forethought.core.observation import Observation
from forethought.envs.drive import DriveEnv


@pytest.mark.parametrize("seed", range(3))
def test_it_tracks_bends_and_turns_closely_and_smoothly(seed):
    scenario = {"map": f"town-{seed}", "route": {"length": 450, "turns": ["right", "left"]}, "timeout": 90}
    offsets, speeds, sideways = np.array(
        [
            (env.stage.offset, env.stage.ego.speed, env.stage.ego.speed * env.stage.ego.yaw_rate)
            for env in steps(scenario, Cruise(), seed)
        ]
    ).T
    assert abs(offsets).max() < 0.35
    assert abs(sideways).max() < 4.0
    assert abs(np.diff(speeds, 2)).max() / 0.1**2 < 8.0


class ReflexOnly(Cruise):
    def reset(self, task):
        self.pilot = Pilot(task, reflex=True)


def test_the_reflex_stops_a_blind_driver_and_is_counted():
    agent = ReflexOnly()
    env = played(street(ego={"speed": 11}, actors=[{"ahead": 40}], timeout=8), agent)
    assert env.referee.verdict.timed_out and agent.pilot.reflex.interventions >= 1


def test_the_reflex_stays_quiet_for_what_is_beside_or_pulling_away():
    agent, others = (
        ReflexOnly(),
        [{"ahead": 40, "lane": "kerb"}, {"ahead": 100, "lane": 1, "speed": 10}, {"ahead": 10, "speed": 13}],
    )
    assert played(street(ego={"speed": 11}, actors=others), agent).referee.verdict.success
    assert agent.pilot.reflex.interventions == 0


def test_it_does_not_roll_back_while_it_waits_on_a_steep_hill():
    env = DriveEnv(street())
    observation, pilot, state = Observation(env.reset(seed=0)[0]), Pilot(env.task), env.stage.ego
    for _ in range(200):
        ego = pilot.locate(Observation(observation.arrays | {"motion": np.array([state.speed, 0.0])}))
        state = env.backend.car.step(state, pilot.control(ego, 0.0), grade=0.3)
    assert math.dist(state.pose[:2], observation.pose[:2]) < 0.15
