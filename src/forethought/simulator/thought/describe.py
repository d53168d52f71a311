"""A state in words. They are coarse on purpose: the model is asked again only when they change."""

from forethought.simulator.motion.proposals import LINE_WORDS, ProposalGenerator
from forethought.simulator.rollout import FrenetState

NEAR_SECONDS = 3.5
NEAR_METRES = 20.0


def describe(options: ProposalGenerator, state: FrenetState) -> str:
    scene = options.scene
    now = options.now
    horizon = state.station + NEAR_METRES + NEAR_SECONDS * state.speed
    facts = []
    if scene.stop_target and scene.stop_target.station < horizon:
        facts.append(
            f"the task is to stop behind {scene.stop_target.words}, which is near"
            if scene.stop_target.words
            else "the task is to stop"
        )
    if scene.line and state.station - 2 < scene.line.station < horizon:
        facts.append(f"{LINE_WORDS[scene.line.signal]} is ahead")
    elif options.crossing and state.station - 2 < options.crossing[0] < horizon:
        facts.append(f"{options.crossing[1]} will cross the way")
    way = options.leader
    if way is not None and state.station < now["station"][way] < horizon:
        facts.append(f"{scene.words(way)} {'drives ahead' if now['speed'][way] else 'stands in the lane'}")
        if options.passes and ((now["speed_along"] < -1) & (now["station"] > state.station)).any():
            facts.append("traffic is oncoming")
    return " ".join(f"{fact[0].upper()}{fact[1:]}." for fact in facts or ["the road is clear"])
