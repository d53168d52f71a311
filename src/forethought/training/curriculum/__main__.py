"""Checks the curriculum's wordings, and prints samples. Give it the names of files to check only those."""

import sys
from pathlib import Path

import numpy as np

from forethought.core.errors import InputError
from forethought.training.curriculum.checking import check_wordings
from forethought.training.curriculum.drawing import Curriculum, Drawn
from forethought.training.curriculum.judging import goal_cases, match_cases
from forethought.training.curriculum.text import load_text

SAMPLES = 20


def main(files: list[str]) -> int:
    """Returns the exit status."""
    rng = np.random.default_rng()
    text = load_text()
    outcomes = list(check_wordings(text, [Path(file).name for file in files], int(rng.integers(2**32))))
    problems = [one for one in outcomes if isinstance(one, str)]
    tasks = [one for one in outcomes if isinstance(one, Drawn)]
    if not problems:
        curriculum = Curriculum(rng, text)
        own = [tasks[number] for number in rng.permutation(len(tasks))[:SAMPLES]]
        for task in own if files else [curriculum.task() for _ in range(SAMPLES)]:
            print(task.text, *task.examples, *(f"<{thing}>" for thing in task.in_view), f"\n    {task.plan}")
        for draw in [match_cases] * (SAMPLES // 2) + [goal_cases] * (SAMPLES // 5):
            for case in draw(curriculum):
                print(f"{case.chance:4}", " | ".join(case.fields.values()))
    print(*problems, f"{len(tasks)} sound wordings, {len(problems)} problems", sep="\n")
    return bool(problems)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except InputError as error:
        sys.exit(str(error))
