import copy
from pathlib import Path

import numpy as np
import pytest

from forethought import InputError, RunStopped
from forethought.llm.cache import CachedModel
from forethought.llm.interface import Question
from forethought.llm.loading import open_model
from forethought.llm.local import pack_weights
from forethought.llm.settings import ModelSettings

pytestmark = pytest.mark.xdist_group("model")
PREAMBLE = "Capitals.\n\nItaly: Rome\n\n"
LEVEL = [
    *(
        Question(PREAMBLE, f"{country}: ", ("Paris", "Buenos Aires", "Buenos Dias"))
        for country in ("France", "Argentina")
    ),
    Question(PREAMBLE, "", ("France", "Japan"), ": Tokyo"),
]


@pytest.fixture(scope="module")
def model():
    return open_model(ModelSettings())


def test_one_pass_over_a_level_matches_plain_scoring_of_each_text(model):
    import torch

    tokenizer, network = model.parts

    def log_probability(before, scored):
        tokens = tokenizer(before + scored, return_tensors="pt").input_ids
        known = len(tokenizer(before.rstrip(" ")).input_ids)
        with torch.inference_mode():
            return (
                network(tokens)
                .logits[0, known - 1 : -1]
                .log_softmax(-1)
                .gather(1, tokens[0, known:, None])
                .sum()
                .item()
            )

    reply = model.ask(LEVEL, 0)
    assert reply.calls == 1
    assert [int(np.argmax(answer.scores)) for answer in reply.answers] == [0, 1, 1]
    for question, answer in zip(LEVEL, reply.answers, strict=True):
        opening = question.preamble + question.query
        plain = [
            log_probability(*((opening + one, question.sequel) if question.sequel else (opening, one)))
            for one in question.answers
        ]
        assert answer.scores == pytest.approx(plain - np.logaddexp.reduce(plain), abs=2e-3)


def test_a_network_stored_in_half_precision_is_packed_without_loss():
    import torch

    layers = torch.nn.Linear(8, 48), torch.nn.LayerNorm(48), torch.nn.Linear(48, 4, bias=False)
    stored = torch.nn.Sequential(*layers).bfloat16().requires_grad_(False)
    inputs = torch.randn(1, 5, 8)
    expected = copy.deepcopy(stored).float()(inputs)
    pack_weights(stored)
    torch.testing.assert_close(stored(inputs), expected)


def test_what_was_asked_before_does_not_change_an_answer(model):
    first = model.ask(LEVEL, 0)
    model.ask([Question(PREAMBLE, "Spain: ", ("Madrid", "Oslo"))], 0)
    assert model.ask(LEVEL, 0) == first


def test_the_cache_repeats_a_reply_for_free_and_offline(model):
    first, again = (CachedModel(model, ModelSettings(offline=offline)) for offline in (False, True))
    assert first.ask(LEVEL[:2], 1) == again.ask(LEVEL[:2], 2)
    assert first.spending.tokens > 0 == again.spending.tokens
    with pytest.raises(RunStopped, match="offline"):
        again.ask(LEVEL[1:], 2)


def test_a_model_that_cannot_be_loaded_gets_one_message():
    Path("empty").mkdir()
    Path("broken").mkdir()
    Path("broken/model.safetensors").write_text("nonsense")
    for name, cause in (
        ("smol", "should be hf:"),
        ("hf:empty", "no .safetensors"),
        ("hf:broken", "could not be loaded"),
        ("hf:/no/such", "not a folder"),
    ):
        with pytest.raises(InputError, match=cause):
            open_model(ModelSettings(name=name)).ask(LEVEL, 0)
