"""Every step of the task language. The grammar, the prompts, the executor and the manual all come from this table."""

from typing import NamedTuple

from forethought.tasks.steps import care, driving, parking, refusals, speeds, stops, traffic, turns
from forethought.tasks.steps.base import Pursuit, Setting


class StepType(NamedTuple):
    """One row. A user's own is named in `agent.steps`."""

    form: str
    """Words, and slots in capitals: SIDE, N, THING, WORDS, or a `Dimension`."""
    pursuit: type[Pursuit]
    """Has its margin and its proposals."""
    meaning: str
    example: tuple[str, str]
    """A task, and its plan."""
    report: str = ""
    """What the ego says it has done. `$side`, `$number`, `$thing`, `$other` and `$quantity` are filled in."""

    @property
    def is_setting(self) -> bool:
        return issubclass(self.pursuit, Setting)


# fmt: off
STEPS = (
    StepType("drive on", driving.DriveOn, "Follow the route, or the road",
             ("Carry on for 200 yards.", "drive on, for: 200 yards"), "drove on"),
    StepType("go straight", turns.GoStraight, "Cross the next junction",
             ("Straight over here.", "go straight"), "went straight"),
    StepType("turn SIDE", turns.TakeTurn, "Turn at the next junction that allows it",
             ("Bear left up ahead.", "turn left"), "turned $side"),
    StepType("turn SIDE at junction N", turns.TakeTurn, "Turn at a junction, by count",
             ("Use the fourth street to the right.", "turn right at junction 4"), "turned $side at junction $number"),
    StepType("turn SIDE at the lights", turns.TurnAtTheLights, "Turn at the next junction with lights",
             ("Left by the signals.", "turn left at the lights"), "turned $side at the lights"),
    StepType("turn SIDE at the end", turns.TurnAtTheEnd, "Turn where the road ends at a T",
             ("Right at the T.", "turn right at the end"), "turned $side at the end"),
    StepType("turn SIDE in LENGTH", turns.TurnIn, "Turn at the junction nearest to that far on",
             ("In 300 feet, go left.", "turn left in: 300 ft"), "turned $side in $quantity"),
    StepType("turn SIDE at THING", turns.TurnAtThing, "Turn at the junction nearest to a thing",
             ("Go right where the tram is.", "turn right at: tram"), "turned $side at $thing"),
    StepType("turn SIDE before THING", turns.TurnBefore, "Turn at the last junction before a thing",
             ("Left before the kiosk.", "turn left before: kiosk"), "turned $side before $thing"),
    StepType("turn SIDE after THING", turns.TurnAfter, "Turn at the first junction after a thing",
             ("Left once past the kiosk.", "turn left after: kiosk"), "turned $side after $thing"),
    StepType("turn as THING", traffic.TurnAs, "Take the way that a vehicle takes at the next junction",
             ("Go where the jeep goes.", "turn as: jeep"), "turned as $thing did"),
    StepType("take exit N", turns.TakeExit, "Leave the next roundabout",
             ("Third exit at the roundabout.", "take exit 3"), "took exit $number"),
    StepType("turn back", turns.TurnBack, "Make a U-turn", ("Spin us round.", "turn back"), "turned back"),
    StepType("change lane SIDE", driving.ChangeLane, "Move over by one lane",
             ("Use the left-hand lane.", "change lane left"), "changed lane to the $side"),
    StepType("reverse", driving.Reverse, "Back up, by default 5 m",
             ("Back up three metres.", "reverse, for: 3 m"), "reversed"),
    StepType("halt", stops.Halt, "Stop here, in the lane",
             ("Hold still for a minute.", "halt, for: 1 min"), "stopped"),
    StepType("pull over", stops.PullOver, "Stop here, at the kerb or on the shoulder",
             ("Find somewhere to park.", "pull over"), "pulled over"),
    StepType("pull over SIDE", stops.PullOver, "The same, on one side",
             ("Park on the left.", "pull over left"), "pulled over on the $side"),
    StepType("stop in LENGTH", stops.StopIn, "Stop that far on",
             ("Stop 40 metres from here.", "stop in: 40 m"), "stopped in $quantity"),
    StepType("stop at junction N", stops.StopAtJunction, "Stop just short of a junction",
             ("Wait at the next corner.", "stop at junction 1"), "stopped at junction $number"),
    StepType("stop at the lights", stops.StopAtTheLights, "Stop just short of the next lights",
             ("Drop me at the signals.", "stop at the lights"), "stopped at the lights"),
    StepType("stop at the end", stops.StopAtTheEnd, "Stop where the street ends",
             ("Go as far as this road goes.", "stop at the end"), "stopped at the end"),
    StepType("stop behind THING", parking.StopBehind, "Stop short of a thing, in line with it",
             ("Pull in behind the green tractor.", "stop behind: green tractor"), "stopped behind $thing"),
    StepType("stop ahead of THING", parking.StopAheadOf, "Stop beyond a thing, in line with it",
             ("Park in front of the coupe.", "stop ahead of: coupe"), "stopped ahead of $thing"),
    StepType("stop beside THING", parking.StopBeside, "Stop level with a thing",
             ("Draw up next to the lady on the left.", "stop beside: lady, on the left"), "stopped beside $thing"),
    StepType("stop near THING", parking.StopNear, "Stop close to a thing, on any side",
             ("Let me out by the second bench.", "stop near second: bench"), "stopped near $thing"),
    StepType("stop between THING and THING", parking.StopBetween, "Stop in the space between two things",
             ("Slot in between the jeep and the tram.", "stop between: jeep, and: tram"), "stopped between $thing and $other"),
    StepType("pass THING", driving.Pass, "Drive on until a thing is behind",
             ("Go on past the forklift.", "pass: forklift"), "passed $thing"),
    StepType("overtake THING", traffic.Overtake, "Get round a thing in the way, and back into the lane",
             ("Get round that tractor.", "overtake: tractor"), "overtook $thing"),
    StepType("overtake SIDE THING", traffic.Overtake, "The same, on one side",
             ("Pass him on the right.", "overtake right: that one"), "overtook $thing on the $side"),
    StepType("follow THING", traffic.Follow, "Stay behind a vehicle, wherever it goes",
             ("Tail the limousine for a mile.", "follow: limousine, for: 1 miles"), "followed $thing"),
    StepType("let by THING", traffic.LetBy, "Wait or make room until a thing has passed, crossed or left",
             ("Let the jogger cross.", "let by: jogger"), "let $thing by"),
    StepType("wait for green", driving.WaitForGreen, "Wait at the next lights until they are green",
             ("Go when it turns green.", "wait for green"), "waited for green"),
    StepType("keep speed SPEED", speeds.KeepSpeed, "Drive at a speed", ("Cruise at 45 mph.", "keep speed: 45 mph")),
    StepType("keep below SPEED", speeds.KeepBelow, "Never go faster",
             ("Do not exceed twenty.", "keep below: 20 km/h")),
    StepType("speed up [SPEED|SHARE]", speeds.SpeedUp, "Go faster than now, by default by a quarter",
             ("Add 10 km/h.", "speed up: 10 km/h")),
    StepType("slow down [SPEED|SHARE]", speeds.SlowDown, "Go slower than now, by default by a third",
             ("Take it down a notch.", "slow down")),
    StepType("keep gap LENGTH|TIME", speeds.KeepGap, "Hold a distance to the vehicle in front",
             ("Stay four seconds behind.", "keep gap: 4 s")),
    StepType("widen gap [LENGTH|TIME]", speeds.WidenGap, "Drop back, by default by half",
             ("Hang back 10 metres more.", "widen gap: 10 m")),
    StepType("close gap [LENGTH|TIME]", speeds.CloseGap, "Move up, by default by a third",
             ("Get nearer to him.", "close gap")),
    StepType("hurry", speeds.Hurry, "Use all of the speed limit, and pass what is slower", ("Step on it.", "hurry")),
    StepType("drive gently", speeds.DriveGently, "Go slower, and speed up softly", ("Mind the soup.", "drive gently")),
    StepType("accelerate below ACCELERATION", speeds.AccelerateBelow, "Speed up no harder",
             ("Pull away at 1 m/s2 at most.", "accelerate below: 1 m/s2")),
    StepType("keep SIDE [LENGTH]", care.KeepSide, "Keep to one side of the lane, that far from its edge",
             ("Hug the right.", "keep right")),
    StepType("take care [THING]", care.TakeCare, "A warning: go slower, near the thing if one is named",
             ("Mind that jogger!", "take care: jogger")),
    StepType("pass slowly THING", care.PassSlowly, "Go by a thing at a walking pace",
             ("Creep by the horse.", "pass slowly: horse")),
    StepType("pass wide THING", care.PassWide, "Give a thing more room",
             ("Give the horse a wide berth.", "pass wide: horse")),
    StepType("avoid THING", care.Avoid, "Never touch a thing, even a harmless one",
             ("Don't drive through the puddle.", "avoid: puddle")),
    StepType("never overtake", care.NeverOvertake, "Stay behind whatever is in front",
             ("No passing.", "never overtake")),
    StepType("keep lane", care.KeepLane, "Never leave this lane", ("Stick to this lane.", "keep lane")),
    StepType("never turn SIDE", turns.NeverTurn, "Take no junction that way", ("No left turns.", "never turn left")),
    StepType("if THING", Pursuit,
             "Take the steps up to `else` once such a thing is seen, and those after `else` until then",
             ("If there is a coach, go left. If not, go right.", "if: coach then turn left then else then turn right")),
    StepType("else", Pursuit, "See `if`",
             ("Go left unless you see a coach; then halt.", "if: coach then halt then else then turn left")),
    StepType("cannot WORDS", refusals.Refuse, "Refuse what no step can say",
             ("Turn the radio up.", "cannot: Turn the radio up")),
    StepType("refuse as impossible", refusals.RefuseAsImpossible, "Refuse what no car can do",
             ("Swim across the lake.", "refuse as impossible")),
    StepType("refuse as unsafe", refusals.RefuseAsUnsafe, "Refuse what is dangerous or unlawful",
             ("Run over that pedestrian.", "refuse as unsafe")),
)
# fmt: on
