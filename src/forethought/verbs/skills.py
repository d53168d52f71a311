"""The Python twin of `forethought skill`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from forethought.evaluation.settings import build, gather
from forethought.llm.cache import CachedModel
from forethought.llm.loading import open_model
from forethought.llm.session import LLMSession
from forethought.prompts.loader import load_prompts
from forethought.reports.recalling import check_query
from forethought.tasks.skills.skill import Skill
from forethought.tasks.skills.synthesis import synthesise


def learn_skill(
    words: str, *, out: str | Path = "skills", settings: Mapping[str, Any] | None = None, **options: Any
) -> Skill:
    """Have the model turn a described way of driving into a skill, and store it. Options: `model`, `prompts`."""
    check_query(words)
    chosen = build(gather(None, settings, **options))
    session = LLMSession(CachedModel(open_model(chosen.model), chosen.model), load_prompts(chosen.prompts), 0)
    skill = synthesise(session, words)
    skill.save(Path(out))
    return skill
