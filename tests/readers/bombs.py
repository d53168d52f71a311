"""Small files that ask for a great deal. As a program, it reads each under a memory cap and prints what happened."""

import gzip
import json
import re
import resource
import time
from pathlib import Path

from forethought import InputError
from readers import READERS, SAMPLES, copy_samples, mapped

MEMORY = 1536 * 2**20
LANE = '<lane id="{}" type="driving"><width sOffset="0" a="3" b="0" c="0" d="0"/></lane>'
LAUGHS = '<!ENTITY a0 "ha">' + "".join(f'<!ENTITY a{n} "{f"&a{n - 1};" * 10}">' for n in range(1, 10))


def changed(name, old, new):
    text = (SAMPLES / name).read_text()
    assert old in text
    return text.replace(old, new, 1)


def road(number=1, length=100, shape="<line/>", junction=-1, lanes=1, sections=1):
    inside = "".join(LANE.format(-1 - lane) for lane in range(lanes))
    parts = "".join(f'<laneSection s="{n}"><right>{inside}</right></laneSection>' for n in range(sections))
    plan = f'<planView><geometry s="0" x="0" y="0" hdg="0" length="{length}">{shape}</geometry></planView>'
    return f'<road id="{number}" length="{length}" junction="{junction}">{plan}<lanes>{parts}</lanes></road>'


def opendrive(*roads):
    return f"<OpenDRIVE>{''.join(roads)}</OpenDRIVE>"


def zipped(start, filler):
    """Gzip members may follow one another, so a gigabyte costs little to make."""
    return gzip.compress(start) + gzip.compress(filler * (2**20 // len(filler))) * 1024


def catalog(inside):
    return changed("cars/all.xosc", "<BoundingBox>", f"{inside}<BoundingBox>")


def bombs():
    """By title: the file's name, its content, and words that its refusal must have."""
    street = "map: street\nroute: {length: 50}\n"
    itself = '<CatalogReference catalogName="Cars" entryName="saloon"/>'
    merges = "a0: &a0 {x: 1}\n" + "".join(f"a{n}: &a{n} {{<<: [*a{n - 1}, *a{n - 1}]}}\n" for n in range(1, 40))
    cases = "cases:\n" + "".join(f"  c{n}: {{}}\n" for n in range(900))
    crowd = f"acts: [&act {{actors: [&car {{ahead: 30}}{', *car' * 99}]}}{', *act' * 29}]"
    axes = "".join(f"  {key}: {list(range(1, 9))}\n" for key in ("width", "worlds", "threads", "retries", "channels"))
    curve = '<paramPoly3 aU="0" bU="1e12" cU="0" dU="0" aV="0" bV="0" cV="0" dV="0"/>'
    spiral = '<spiral curvStart="0" curvEnd="0.0001"/>'
    long_value = (
        f'<ParameterDeclarations><ParameterDeclaration name="v" value="{"x" * 10**6}"/></ParameterDeclarations>'
    )
    uses = '<Property value="$v"/>' * 10_000
    action = re.search('(?s)<Action name="speed">.*?</Action>', (SAMPLES / "story.xosc").read_text())[0]
    actors = '<EntityRef entityRef="lead"/>'
    many_deeds = changed("story.xosc", actors, actors * 10_000).replace(action, action * 1000)
    laps = "map: highway\nroute: {via: [&a [100, -8.75], &b [50, -8.75]" + ", *a, *b" * 200 + "]}"
    return {
        "a large scenario": ("scenario.yaml", "#" * 2**21, "limit of 1 MiB"),
        "nested lists": ("scenario.yaml", "a: " + "[" * 10**5, "32 deep"),
        "merge keys": ("config.yaml", merges, "aliases"),
        "a long text aliased": ("grid.yaml", f"scenarios: [&a {'x' * 10**5}{', *a' * 10**4}]", "aliases"),
        "cases times steps": ("cases.yaml", f"{street}script: [&s end{', *s' * 5000}]\n{cases}", "cases: past"),
        "actors in acts": ("scenario.yaml", street + crowd, "2000 actors"),
        "a long route": ("scenario.yaml", "map: highway\nroute: {length: 1e12}", "route.length"),
        "laps of a ring": ("scenario.yaml", laps, "50 km"),
        "a fast driver": ("scenario.yaml", changed("scenario.yaml", "times: 1.1", "times: 1e9"), "times"),
        "an endless wait": ("scenario.yaml", changed("scenario.yaml", "seconds: 0.1", "seconds: 1e308"), "seconds"),
        "a decision rate": ("config.yaml", "decision_hz: 1e12", "decision_hz"),
        "seeds": ("grid.yaml", changed("grid.yaml", "seeds: 2", "seeds: 1e9"), "seeds"),
        "seeds times variants": ("grid.yaml", changed("grid.yaml", "seeds: 2", "seeds: 900000"), "1000000 episodes"),
        "variants": ("grid.yaml", changed("grid.yaml", "grid:\n", f"grid:\n{axes}"), "256 variants"),
        "a large prompt": ("prompts/harmless.txt", "x" * 2**16, "32 KiB"),
        "nested JSON": ("skills/gentle.json", "[" * 10**5, "not JSON"),
        "many JSON values": ("results.json", "[" + "{}," * 20_000_000 + "{}]", "2000000 values"),
        "many faulty records": ("results.json", '{"_checkpoint": {"records": [' + "{}," * 900_000 + "{}]}}", "missing"),
        "entities": ("routes.xml", f'<!DOCTYPE routes [{LAUGHS}]><routes><route id="&a9;"/></routes>', "entit"),
        "a large route file": ("routes.xml", "<routes>" + "<!-- -->" * 2**21, "limit"),
        "a gzip of one element": ("map.xodr.gz", zipped(b"<OpenDRIVE><road>", b"<a/>"), "4 MiB"),
        "a gzip of many elements": ("map.xodr.gz", zipped(b"<OpenDRIVE>", b"<a/>"), "200000 elements"),
        "a gzip of another root": ("map.xodr.gz", zipped(b"<html>", b"<a/>"), "no <OpenDRIVE>"),
        "a long road": ("map.xodr", opendrive(road(length=1e12)), "100000 m"),
        "a short road with a long lane": ("map.xodr", opendrive(road(shape=curve)), "impossible geometry"),
        "long lanes": ("map.xodr", opendrive(*(road(n, 1e5) for n in range(5000))), "10000 km"),
        "sections on a spiral": ("map.xodr", opendrive(road(length=1e5, shape=spiral, sections=999)), "curves"),
        "lanes on one spot": ("map.xodr", opendrive(*(road(n, 1000, junction=1) for n in range(300))), "overlap"),
        "an entry that holds itself": ("cars/all.xosc", catalog(itself), "64 levels"),
        "a deep entry that holds itself": ("cars/all.xosc", catalog("<a>" * 200 + itself + "</a>" * 200), "64 levels"),
        "a long parameter": ("cars/all.xosc", catalog(f"<Properties>{long_value}{uses}</Properties>"), "4 MiB"),
        "actors times actions": ("story.xosc", many_deeds, "20000 actions"),
        "a far position": ("story.xosc", changed("story.xosc", '"$gap"', '"1e9"'), "off the road"),
    }


def outcome(name, content):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    began = time.process_time()
    message = "it was read"
    try:
        READERS.get(name, lambda: mapped(name))()
    except InputError as error:
        message = str(error)
    seconds = time.process_time() - began
    copy_samples()
    return message, seconds


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    copy_samples()
    # Compiled code is made ready first, so that only the refusals are timed.
    READERS["scenario.yaml"](), READERS["map.xodr"]()
    for title, (name, content, cause) in bombs().items():
        print(json.dumps([title, name, cause, *outcome(name, content)]), flush=True)
