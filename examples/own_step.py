"""A step of your own, for the task language.

forethought run examples/own-step.yaml --set agent.steps=examples/own_step.py:SHIFT
"""

from forethought import Demands, Maneuver, ManeuverType, Pursuit, StepType


class Shift(Pursuit):
    """Drive some way off the centre of the lane, for three seconds."""

    hold_seconds = 3.0
    # Rollouts lose this many metres of progress for each second at a margin of -1.
    cost = 10.0

    def update(self, ego):
        """Offer the planner a maneuver that would meet the step. It is chosen only while it is safe."""
        self.offset = self.step.side * self.amount
        return Demands(proposals=(Maneuver(ManeuverType.NUDGE, offset=self.offset),))

    def margin(self, motion):
        """At least zero within 15 cm of the offset. It scores rollouts, and says when the step is met."""
        return 0.15 - abs(motion.offset - self.offset)


SHIFT = StepType(
    form="shift SIDE LENGTH",
    pursuit=Shift,
    meaning="Drive that far off the centre of the lane for a moment",
    example=("Edge over to the right by 2 feet.", "shift right: 2 ft"),
    report="shifted $quantity to the $side",
)
