"""How a file describes an actor: what it is, and where."""

from typing import Annotated

from pydantic import AfterValidator, Field

from forethought.core.observation import MAX_WORD_BYTES
from forethought.io.documents import tidy
from forethought.scenarios.actors import SIZES, ActorKind, Body
from forethought.scenarios.places import AnyCase, Place, Turns


def text_within(limit: int) -> AfterValidator:
    """A validator that tidies a text, and refuses one that is empty or over `limit` bytes of UTF-8."""

    def check(text: str) -> str:
        text = tidy(text)
        if not 0 < len(text.encode()) <= limit:
            raise ValueError(f"should have 1 to {limit} bytes of text, not {len(text.encode())}")
        return text

    return AfterValidator(check)


Metres = Annotated[float, Field(gt=0, le=60)]
Speed = Annotated[float, Field(ge=0, le=100)]
"""In m/s."""


class ActorSpec(Place):
    """The keys that a single actor and a flow of actors share: what it is, where it starts and how fast."""

    words: Annotated[str, text_within(MAX_WORD_BYTES)] = Field("a car", alias="is")
    kind: Annotated[ActorKind | None, AnyCase] = None
    """Sets the default size and the class of a collision. By default it follows from the size."""
    size: tuple[Metres, Metres, Metres] | None = None
    """Length, width and height."""
    solid: bool = True
    blueprint: str | None = None
    speed: Speed = 0.0
    turns: Turns | None = None
    """The way that it takes at junctions. By default it follows the ego's route, or goes straight on."""

    def body(self) -> Body:
        """With the kind and the size filled in where the file leaves them out."""
        length = self.size[0] if self.size else SIZES["car"][0]
        kind = self.kind or _kind_of_length(length)
        return Body(self.words, kind, self.size or SIZES[kind], self.solid, self.blueprint)


def _kind_of_length(metres: float) -> ActorKind:
    if metres > 6.5:
        return "truck"
    return "car" if metres > 3 else "prop"
