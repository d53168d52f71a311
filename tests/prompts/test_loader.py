from pathlib import Path

import pytest

from forethought import InputError
from forethought.prompts.loader import bundled_sets, load_prompts

GOOD = "Drive well, café or not.\n---\n$situation Best: ___\n"


def own(name, content):
    Path("mine").mkdir(exist_ok=True)
    Path("mine", name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_prompts("mine")


def test_the_bundled_sets_differ():
    assert len({load_prompts(name).fingerprint for name in bundled_sets()}) >= 3


def test_a_folder_replaces_only_its_own_files_however_they_were_saved():
    clean = own("propose.txt", GOOD)
    assert clean.prompts["propose"].preamble == "Drive well, café or not.\n"
    assert clean.prompts["goal"].preamble == load_prompts("default").prompts["goal"].preamble
    assert own("propose.txt", GOOD.replace("\n", " \r\n").encode("utf-8-sig")).fingerprint == clean.fingerprint


def test_an_edited_prompt_is_not_outvoted_by_the_default_sets_other_forms():
    prompts = own("harmless.txt", "Judge.\n---\n$thing: ___\n---\nsoft\nhard\n").prompts
    assert "harmless.2" not in prompts


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("examples.yaml", "plan: {}", "at least 1"),
        ("propse.txt", GOOD, "did you mean 'propose.txt'"),
        ("propose.txt", GOOD.replace("situation", "situaton"), "did you mean 'situation'"),
        ("propose.txt", GOOD.replace("$situation", ""), r"never uses \$situation"),
        ("propose.txt", GOOD.replace("___", ""), "exactly one ___"),
        ("propose.txt", GOOD.replace("---\n", ""), "a line of ---"),
        ("propose.txt", GOOD.replace("Best", "$5"), "dollar"),
        ("propose.txt", GOOD.encode("cp1252"), "not UTF-8"),
        ("harmless.txt", "Judge.\n---\n$thing ___\n---\nyes\n", "2 different answers"),
        ("examples.yaml", "goal: {positive: [{task: a}], negative: [{task: b}]}", "needs exactly done, task"),
    ],
)
def test_a_faulty_set_is_refused_by_file_and_cause(name, content, message):
    with pytest.raises(InputError, match=rf"{name}: .*{message}"):
        own(name, content)
