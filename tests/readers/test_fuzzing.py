import random
from pathlib import Path

import pytest

from forethought import InputError
from readers import READERS, copy_samples
from readers.mutations import mutated


@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize("name", READERS)
def test_a_damaged_file_is_read_or_refused_by_name(name):
    copy_samples()
    READERS[name]()
    original = Path(name).read_bytes()
    rng = random.Random(name)
    refusals = []
    for _ in range(40):
        Path(name).write_bytes(mutated(original, rng))
        try:
            READERS[name]()
        except InputError as error:
            refusals.append(str(error))
    # A catalog entry's fault is placed where it is used.
    files = (Path(name).name, "story.xosc")
    assert refusals and [message for message in refusals if not any(file in message for file in files)] == []
