"""Which settings cannot affect which configurations, so that a user who gives one is told before the run."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from fnmatch import fnmatchcase
from functools import cached_property
from typing import NamedTuple

from forethought.agent.presets import PRESETS
from forethought.core.warning import warn
from forethought.evaluation.agents import open_bundle, uses_model, wants_ground_truth
from forethought.evaluation.settings import Settings
from forethought.llm.session import CALIBRATED_ADAPTER_PROMPT, LLMSession
from forethought.prompts.loader import DEFAULT, YES_OR_NO, PromptSet, load_prompts
from forethought.simulator.search import SEARCHES
from forethought.simulator.thought.deliberation import ModelBundle
from forethought.simulator.transitions import TRANSITIONS


class Setup:
    """What the rules ask about one configuration.

    A user's own agent, search or transition may read whatever it is handed, so most rules name bundled ones.
    """

    def __init__(self, settings: Settings, has_routes: bool = True, usual_prompts: str = DEFAULT) -> None:
        """`has_routes`: some scenario is from a route file. `usual_prompts`: the set used if none were given."""
        self.settings = settings
        self.has_routes = has_routes
        self.usual_prompts = usual_prompts
        self.agent = settings.agent
        self.simulator = settings.simulator
        self.provider = settings.model.name.partition(":")[0]
        self.plans = settings.agent.name in PRESETS
        self.asks = uses_model(settings)
        self.privileged = wants_ground_truth(settings)
        self.has_camera = settings.sensors.camera or (settings.perception == "camera" and not self.privileged)

    def is_(self, *agents: str) -> bool:
        return self.agent.name in agents

    @cached_property
    def _bundle(self) -> ModelBundle | None:
        return open_bundle(self.settings)

    def reads(self, *states: str) -> bool:
        return self._bundle is not None and self._bundle.state_format(self.simulator) in states

    def has_untaught_model(self) -> bool:
        return self._bundle is not None and not (self._bundle.reader or self._bundle.model.taught)

    def changes_only_unasked_prompts(self) -> bool:
        if self._bundle is None:
            return False
        given = self._bundle.prompts
        usual = load_prompts(self.usual_prompts)
        return given.fingerprint != usual.fingerprint and self._parts_used(given) == self._parts_used(usual)

    def _parts_used(self, prompts: PromptSet) -> list[object]:
        """Each prompt and each group of examples that an episode could draw on."""
        assert self._bundle
        session = LLMSession(self._bundle.model, prompts, 0)
        by_similarity = self.agent.meaning == "similarity"
        asked = [] if by_similarity else ["plan", *YES_OR_NO]
        if self.reads("polygons", "objects"):
            imagines = self.is_("tot") and self.simulator.transition != "physics"
            asked += ["propose", "outcome"] if imagines else ["propose"]
        examples = [
            name
            for name in ("plan", *YES_OR_NO)
            if by_similarity or (not session.taught(name) if name == "plan" else _is_calibrated(session, name))
        ]
        forms = [prompts.prompt(form, session.model.chat) for name in asked for form in session.forms(name)]
        texts = [
            (form.preamble, [part.template for part in (form.query, form.sequel, *form.answers)]) for form in forms
        ]
        return [*texts, *(getattr(prompts.examples, name) for name in examples)]


def _is_calibrated(session: LLMSession, name: str) -> bool:
    return not session.model.chat and (name == CALIBRATED_ADAPTER_PROMPT or not session.taught(name))


class Rule(NamedTuple):
    """Some settings have no effect where it applies."""

    keys: str
    """Patterns for settings, with spaces between."""
    applies: Callable[[Setup], object]
    reason: str
    """`{agent}` and `{search}` stand for their names."""


BLIND = ("idle", "cruise", "random")
ROLLOUTS_ONLY = ("physics", "expert")
PLANNERS = ("tot", "direct", *ROLLOUTS_ONLY)
ALWAYS_READ = ("agent.name", "agent.map")
"""Whatever the agent is. The env reads the second, and withholds the map."""

# fmt: off
RULES = [
    # The first rule that fits a setting gives the reason.
    Rule("model.* prompts", lambda s: not s.asks, "the agent '{agent}' asks no language model"),
    Rule("agent.* simulator.*", lambda s: not s.plans, "the agent '{agent}' does not use Forethought's planner"),
    Rule("agent.meaning agent.steps agent.reflections agent.thinking_time.* simulator.state simulator.simplifier",
         lambda s: s.is_(*ROLLOUTS_ONLY), "the agent '{agent}' asks no language model"),
    Rule("simulator.selection.prior_weight* simulator.selection.predicted_harm_weight",
         lambda s: s.is_(*ROLLOUTS_ONLY) and s.simulator.transition in TRANSITIONS,
         "the agent '{agent}' asks no language model"),
    Rule("simulator.selection.prior_weight_without_rollouts",
         lambda s: s.is_("tot") and s.simulator.transition in ("grounded", "physics"),
         "it is for transition=llm"),
    Rule("simulator.selection.predicted_harm_weight",
         lambda s: s.is_("tot") and s.simulator.transition in ("physics", "llm"),
         "it is for transition=grounded"),
    Rule("simulator.scoring.* simulator.selection.*_weight* simulator.selection.*_bonus", lambda s: s.is_("direct"),
         "the agent 'direct' does not think ahead"),
    Rule("simulator.transition", lambda s: s.is_(*ROLLOUTS_ONLY) and s.simulator.transition in ("grounded", "llm"),
         "the agent '{agent}' asks no language model"),
    Rule("simulator.search simulator.transition simulator.depth simulator.width agent.reflections",
         lambda s: s.is_("direct"), "the agent 'direct' does not think ahead"),
    Rule("simulator.depth", lambda s: s.is_(*PLANNERS) and s.simulator.search == "greedy",
         "the search 'greedy' looks one maneuver ahead"),
    Rule("simulator.width", lambda s: s.is_(*PLANNERS) and s.simulator.search in ("greedy", "cot"),
         "the search '{search}' keeps one branch"),
    Rule("simulator.width", lambda s: s.is_(*PLANNERS) and s.simulator.search in SEARCHES and s.simulator.depth == 1,
         "at depth 1 no branch is grown further"),
    Rule("agent.reflections", lambda s: s.is_("tot") and s.simulator.transition == "physics",
         "with transition=physics no imagined outcome is corrected"),
    Rule("simulator.simplifier", lambda s: s.reads("tokens", "other-tokens", "objects"), "the model reads no polygons"),
    Rule("prompts", Setup.changes_only_unasked_prompts, "this configuration never asks the prompts that it changes"),

    Rule("model.temperature model.max_tokens model.structured model.timeout model.retries model.concurrency",
         lambda s: s.provider == "hf", "the model is local"),
    Rule("model.threads model.taught", lambda s: s.provider != "hf", "the model is not local"),
    Rule("model.temperature model.max_tokens model.timeout", lambda s: s.provider == "chat",
         "your own function makes the chat model"),
    Rule("model.*_weights", lambda s: not s.settings.model.taught, "model.taught is false"),
    Rule("model.taught", lambda s: s.settings.model.taught and s.has_untaught_model(), "the model has no adapters"),
    Rule("model.language_weights", lambda s: s.reads("polygons", "objects"), "the model reads no state tokens"),

    Rule("agent.worlds agent.world_weights", lambda s: s.is_(*ROLLOUTS_ONLY) and s.agent.map,
         "the agent '{agent}' samples worlds only with agent.map=false"),
    Rule("agent.world_weights", lambda s: s.is_(*PLANNERS) and not s.agent.worlds, "agent.worlds is 0"),
    Rule("agent.lane_weights", lambda s: s.is_(*PLANNERS) and s.agent.map, "lanes are inferred only without a map"),
    Rule("agent.vision_weights", lambda s: s.privileged or s.settings.perception == "labels",
         "the agent is given labels"),
    Rule("agent.atlas", lambda s: s.agent.level("memory") < 2, "only a memory at L2 keeps maps"),
    Rule("agent.role", lambda s: not s.agent.level("decision"), "a decision module at L0 plays no role"),
    Rule("agent.self_model", lambda s: all(s.agent.modules.model_dump().values()), "agent.modules sets every level"),
    *(Rule(f"agent.modules.{module}",
           lambda s, module=module: s.agent.level(module) == 2 and s.agent.self_model != "L0",  # type: ignore[misc]
           "L2 is the same as L1 for all but the memory")
      for module in ("perception", "prediction", "decision")),

    Rule("perception sensors.noise sensors.dropout", lambda s: s.privileged,
         "the agent '{agent}' is given the ground truth"),
    Rule("perception sensors.noise sensors.dropout sensors.channels sensors.columns",
         lambda s: s.is_(*BLIND) and not (s.settings.samples or s.settings.images),
         "the agent '{agent}' looks at nothing"),
    Rule("sensors.channels sensors.columns", lambda s: not s.settings.sensors.lidar, "sensors.lidar is false"),
    Rule("sensors.camera_*", lambda s: not s.has_camera, "there is no camera without sensors.camera=true"),
    Rule("sensors.camera", lambda s: s.has_camera and not s.settings.sensors.camera, "perception=camera needs it on"),
    Rule("carla.*", lambda s: s.settings.backend != "carla", "the back end is not carla"),
    Rule("carla.host carla.port", lambda s: s.settings.carla.servers, "carla.servers takes their place"),
    Rule("routes.*", lambda s: not s.has_routes, "no scenario is from a route file"),
]
# fmt: on


def why_unused(key: str, setup: Setup) -> str | None:
    """None if the setting may have an effect."""
    if key == "agent.map" and setup.is_("idle", "random"):
        return f"the agent '{setup.agent.name}' looks at nothing"
    for rule in RULES if key not in ALWAYS_READ else ():
        if any(fnmatchcase(key, pattern) for pattern in rule.keys.split()) and rule.applies(setup):
            return rule.reason.format(agent=setup.agent.name, search=setup.simulator.search)
    return None


def unused_in_all(key: str, setups: Iterable[Setup]) -> str | None:
    """Why a setting affects none of the variants that have it, or None if it may affect one."""
    reasons = []
    for setup in setups:
        if not (reason := why_unused(key, setup)):
            return None
        reasons.append(reason)
    return ", and ".join(dict.fromkeys(reasons)) or "every variant sets its own"


def warn_unused(reasons: Mapping[str, str | None]) -> None:
    """One warning for each reason, naming its settings."""
    by_reason = defaultdict(list)
    for setting, reason in reasons.items():
        if reason:
            by_reason[reason].append(setting)
    for reason, settings in by_reason.items():
        verb = "has" if len(settings) == 1 else "have"
        warn(f"{', '.join(settings)} {verb} no effect: {reason}")
