"""What a maneuver leads to. Rollouts, models, lessons and traces all use these words."""

from enum import IntEnum


class Outcome(IntEnum):
    """From best to worst. The numbers are stored in lessons, and are the order of the shipped model's outputs."""

    PROGRESS = 0
    """The ego moves on, or comes to rest where its task wants it."""
    DELAY = 1
    """It stands, and no harm is done."""
    NEAR_MISS = 2
    MISSED_GOAL = 3
    OFFENCE = 4
    CRASH = 5

    @property
    def words(self) -> str:
        return self.name.lower().replace("_", " ")


HARMFUL = (Outcome.MISSED_GOAL, Outcome.OFFENCE, Outcome.CRASH)
