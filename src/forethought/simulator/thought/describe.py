"""A state in words. They are coarse on purpose: the model is asked again only when they change."""

from forethought.simulator.motion.proposals import ProposalGenerator
from forethought.simulator.rollout import FrenetState

NEAR_METRES = 20.0
NEAR_SECONDS = 3.5
"""Only what lies within both together is mentioned."""


def describe(proposals: ProposalGenerator, state: FrenetState) -> str:
    """A few short sentences."""
    scene = proposals.scene
    now = proposals.now
    target = scene.stop_target
    horizon = state.station + NEAR_METRES + NEAR_SECONDS * state.speed
    facts = []
    if target and target.station < horizon:
        where = f" {target.words}, which is near" if target.words else ""
        facts.append(f"the task is to stop{where}")
    if scene.line and state.station - 2 < scene.line.station < horizon:
        facts.append(f"{scene.line.words} is ahead")
    elif scene.conflict and state.station - 2 < scene.conflict.wait_at < horizon:
        facts.append(f"{scene.words(scene.conflict.mode)} will cross the way")
    leader = proposals.leader
    if leader is not None and state.station < now["station"][leader] < horizon:
        facts.append(f"{scene.words(leader)} {'drives ahead' if now['speed'][leader] else 'stands in the lane'}")
        if proposals.passes and ((now["speed_along"] < -1) & (now["station"] > state.station)).any():
            facts.append("traffic is oncoming")
    return " ".join(f"{fact[0].upper()}{fact[1:]}." for fact in facts or ["the road is clear"])
