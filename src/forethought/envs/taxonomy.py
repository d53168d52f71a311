"""What a pixel of `camera_labels` shows, on either back end."""

GROUPS: dict[str, dict[str, tuple[str, ...]]] = {
    "scenery": {
        "roadway": ("road", "road marking"),
        "roadside": ("sidewalk", "grass"),
        "structure": ("building", "pole"),
        "nature": ("vegetation", "sky"),
    },
    "road user": {
        "vehicle": ("car", "taxi", "van", "truck", "bus", "school bus"),
        "emergency vehicle": ("ambulance", "police car", "fire engine"),
        "living thing": ("pedestrian", "cyclist", "dog"),
    },
    "object": {
        "litter": ("plastic bag", "newspaper", "paper cup"),
        "roadworks": ("traffic cone", "barrier", "barrel"),
        "debris": ("rock", "log", "tyre", "cardboard box", "ball", "obstacle"),
    },
}
PAINTS = {
    "white": "#f2f2f0",
    "black": "#17181b",
    "grey": "#7d8187",
    "red": "#c21f1f",
    "blue": "#1f4fc2",
    "green": "#1f8a3a",
    "yellow": "#f0d020",
    "orange": "#f07814",
    "brown": "#6b4423",
    "purple": "#7a2fa8",
}
NAMED_BY_PAINT = ("car", "van", "truck", "bus")

_PLAIN = [(name, group, top) for top, groups in GROUPS.items() for group, names in groups.items() for name in names]
CLASSES: list[tuple[str, ...]] = [
    (),
    *_PLAIN,
    *((*levels, paint) for levels in _PLAIN if levels[0] in NAMED_BY_PAINT for paint in PAINTS),
]
"""By label: three levels from the most specific, then any colour. Label 0 marks what has no label."""
_LABELS = {(described[0], *described[3:]): label for label, described in enumerate(CLASSES) if described}


def label_of(name: str, paint: str = "") -> int:
    """The index in `CLASSES` of a most specific name. The paint counts only for those in `NAMED_BY_PAINT`."""
    return _LABELS.get((name, paint)) or _LABELS[name,]
