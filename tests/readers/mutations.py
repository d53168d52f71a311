"""Seeded damage to a file's text."""

import re

NUMBER = rb"-?\d+(?:\.\d+)?"
WORD = rb"[A-Za-z_$][\w.]*"
GROUP = rb'\{[^{}]*\}|\[[^][]*\]|<[^<>]*/>|"[^"]*"'
NUMBERS = [b"0", b"-1", b"1e-320", b"1e-6", b"0.5", b"99", b"49999", b"1e9", b"-1e9", b"1e12", b"1e308", b"-1e308"]
NUMBERS += [b"NaN", b".nan", b"Infinity", b".inf", b"9" * 25, b"9" * 5000]
ODDITIES = [b"", b"null", b"true", b"[]", b"{}", b"[[1]]", b"{a: 1}", b'""', b"7", b"a:b", b"~nobody/x.xodr", b"$x"]
ODDITIES += [b'"\\0"', b'"\\ud800"', b"\xff", b"\0", b"!!bool x", b"!!int", b"*x", b"&x;", b"2001-01-01", b"x" * 300]


def mutated(content, rng):
    for _ in range(rng.choice([1, 1, 1, 2, 3])):
        content = _mutated_once(content, rng)
    return content


def _mutated_once(content, rng):
    words = re.findall(WORD, content)
    groups = re.findall(GROUP, content)
    lines = content.splitlines(keepends=True)
    pattern, replacements = rng.choice(
        [
            *[(NUMBER, NUMBERS)] * 4,
            (NUMBER, ODDITIES),
            (WORD, ODDITIES),
            (WORD, words),
            (GROUP, ODDITIES),
            (GROUP, groups),
            (rb".*\n", [b"", *lines]),
            (rb"(?s).", [bytes([rng.randrange(256)])]),
        ]
    )
    if not (places := list(re.finditer(pattern, content))):
        return content[: rng.randrange(len(content) + 1)]
    place = rng.choice(places)
    return content[: place.start()] + rng.choice(replacements) + content[place.end() :]
