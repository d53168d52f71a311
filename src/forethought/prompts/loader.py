"""Reading and checking a prompt set. Templates only substitute `$names`: nothing in them is executed."""

import hashlib
import os
import unicodedata
from dataclasses import dataclass
from pathlib import Path
from string import Template
from typing import Annotated, NamedTuple

from pydantic import Field

from forethought.core.errors import InputError, suggest
from forethought.io.documents import Strict, read_bytes, read_yaml, validate
from forethought.io.files import files_in

SETS = Path(__file__).parent / "sets"
DEFAULT = "default"
BLANK = "___"
DIVIDER = "---"
MAX_PROMPT_BYTES = 2**15


class PromptSpec(NamedTuple):
    """The `$names` that a prompt's file must use and may use, and the answers that it lists."""

    required: frozenset[str]
    optional: frozenset[str] = frozenset()
    answers: int = 0
    """How many the file lists. With none, the planner supplies them."""


SPECS = {
    "plan": PromptSpec(frozenset({"task"}), frozenset({"examples", "in_view", "steps"})),
    "match": PromptSpec(frozenset({"thing", "target"}), answers=2),
    "harmless": PromptSpec(frozenset({"thing"}), answers=2),
    "hazard": PromptSpec(frozenset({"thing"}), answers=2),
    "propose": PromptSpec(frozenset({"situation"}), frozenset({"task"})),
    "outcome": PromptSpec(frozenset({"situation", "maneuver"}), frozenset({"task"}), answers=4),
    "skill": PromptSpec(frozenset({"skill"}), frozenset({"examples", "feedback", "cost"})),
    "goal": PromptSpec(frozenset({"task", "done"}), answers=2),
}

YES_OR_NO = ("harmless", "hazard", "match", "goal")

Cases = Annotated[list[dict[str, str]], Field(min_length=1, max_length=200)]


class Labelled(Strict):
    """Cases of a yes-or-no prompt whose answers are known, to calibrate a local model's scores on."""

    positive: Cases
    negative: Cases


class Examples(Strict):
    """The contents of `examples.yaml`: tasks with their plans, and labelled cases for each yes-or-no prompt."""

    plan: Annotated[dict[str, list[str]], Field(min_length=1, max_length=500)]
    harmless: Labelled
    hazard: Labelled
    match: Labelled
    goal: Labelled


@dataclass(frozen=True)
class Prompt:
    """One prompt file. `query` and `sequel` are its question's text before and after the blank."""

    preamble: str
    query: Template
    sequel: Template
    answers: tuple[Template, ...]


@dataclass(frozen=True)
class PromptSet:
    """Every prompt that the agent may ask, with the examples. `fingerprint` changes with any of their wording."""

    prompts: dict[str, Prompt]
    """By file stem: `match`, and `match.chat` where a chat model needs another form."""
    examples: Examples
    fingerprint: str
    files: dict[str, Path]

    def prompt(self, name: str, chat: bool) -> Prompt:
        """For a chat model, the prompt's `.chat` form if it has one."""
        return self.prompts.get(f"{name}.chat" if chat else name) or self.prompts[name]


def bundled_sets() -> list[str]:
    """The names that `load_prompts` takes in place of a folder."""
    return sorted(folder.name for folder in SETS.iterdir())


def load_prompts(name: str) -> PromptSet:
    """A bundled set's name, or a folder. What a folder lacks comes from the default set."""
    folder = SETS / name if name in bundled_sets() else Path(os.path.expanduser(name))
    if not os.path.isdir(folder):
        raise InputError(f"the prompt set '{name}' is not a folder or a bundled set: {suggest(name, bundled_sets())}")
    files = {file.name: file for file in (SETS / DEFAULT).iterdir()}
    valid = [
        "examples.yaml",
        *(f"{stem}{form}.txt" for stem in SPECS for form in ("", ".chat")),
        *(f"{stem}.2.txt" for stem in YES_OR_NO),
    ]
    own = {file.name.lower(): file for file in files_in(folder, ".txt", ".yaml", ".yml")}
    if not own:
        raise InputError(f"{folder}: the folder has no prompt files, such as propose.txt")
    for file_name, file in own.items():
        if file_name not in valid:
            raise InputError(f"{file}: not a prompt's name: {suggest(file_name, valid)}")
        # An edited prompt is the only one that any model reads, unless it comes with other forms of its own.
        for form in (".chat.txt", ".2.txt"):
            files.pop(file_name.removesuffix(".txt") + form, None)
    prompts = {
        name.removesuffix(".txt"): _read(file) for name, file in sorted((files | own).items()) if name.endswith(".txt")
    }
    examples_file = own.get("examples.yaml", files["examples.yaml"])
    examples = validate(Examples, read_yaml(files["examples.yaml"]) | read_yaml(examples_file), examples_file)
    for stem in YES_OR_NO:
        labelled: Labelled = getattr(examples, stem)
        if any(set(case) != SPECS[stem].required for case in labelled.positive + labelled.negative):
            raise InputError(
                f"{examples_file}: each {stem} example needs exactly {', '.join(sorted(SPECS[stem].required))}"
            )
    parts = [
        (stem, one.preamble, [part.template for part in (one.query, one.sequel, *one.answers)])
        for stem, one in prompts.items()
    ]
    return PromptSet(prompts, examples, hashlib.sha256(repr((parts, examples)).encode()).hexdigest()[:16], files | own)


def _read(file: Path) -> Prompt:
    spec = SPECS[file.name.lower().split(".")[0]]
    try:
        content = unicodedata.normalize("NFC", read_bytes(file, MAX_PROMPT_BYTES).decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise InputError(f"{file}: not UTF-8 text: {error.reason} at byte {error.start}") from error
    sections = "\n".join(["", *map(str.rstrip, content.splitlines()), ""]).split(f"\n{DIVIDER}\n")
    expected = "a preamble, a question and the answers" if spec.answers else "a preamble and a question"
    if len(sections) != 2 + bool(spec.answers) or not sections[0].strip():
        raise InputError(f"{file}: should hold {expected}, with a line of {DIVIDER} between them")
    if sections[1].count(BLANK) != 1:
        raise InputError(f"{file}: the question needs exactly one {BLANK}, where the answer goes")
    query, sequel = map(Template, sections[1].strip().split(BLANK))
    answers = tuple(Template(line.strip()) for line in "".join(sections[2:]).splitlines() if line)
    if not len({answer.template for answer in answers}) == len(answers) == spec.answers:
        raise InputError(f"{file}: should list {spec.answers} different answers, one a line")
    parts = (query, sequel, *answers)
    if not all(part.is_valid() for part in parts):
        raise InputError(f"{file}: a $ starts no name; write $$ for a dollar sign")
    used = {name for part in parts for name in part.get_identifiers()}
    for name in sorted(used - spec.required - spec.optional):
        raise InputError(f"{file}: unknown name ${name}: {suggest(name, spec.required | spec.optional)}")
    for name in sorted(spec.required - used):
        raise InputError(f"{file}: the question never uses ${name}")
    for name in sorted(set(Template(sections[0]).get_identifiers()) & (spec.required | spec.optional)):
        raise InputError(
            f"{file}: ${name} belongs below the first {DIVIDER}: the preamble is the same for every question"
        )
    return Prompt(sections[0].lstrip() + "\n", query, sequel, answers)
