"""Every step of the task language. The grammar, the prompts, the executor and the manual all come from this table."""

from typing import NamedTuple


class StepType(NamedTuple):
    """One row."""

    form: str
    meaning: str
    example: tuple[str, str]
    """A task, and its plan."""
    report: str = ""
    """What the ego says it has done. `$side`, `$number`, `$thing`, `$other` and `$quantity` are filled in."""
    is_setting: bool = False


def _goal(form: str, meaning: str, task: str, plan: str, report: str = "") -> StepType:
    return StepType(form, meaning, (task, plan), report)


def _setting(form: str, meaning: str, task: str, plan: str) -> StepType:
    return StepType(form, meaning, (task, plan), is_setting=True)


# fmt: off
STEPS = (
    _goal("drive on", "Follow the route, or the road", "Carry on for 200 yards.", "drive on, for: 200 yards", "drove on"),
    _goal("go straight", "Cross the next junction", "Straight over here.", "go straight", "went straight"),
    _goal("turn SIDE", "Turn at the next junction that allows it", "Bear left up ahead.", "turn left", "turned $side"),
    _goal("turn SIDE at junction N", "Turn at a junction, by count", "Use the fourth street to the right.", "turn right at junction 4", "turned $side at junction $number"),
    _goal("turn SIDE at the lights", "Turn at the next junction with lights", "Left by the signals.", "turn left at the lights", "turned $side at the lights"),
    _goal("turn SIDE at the end", "Turn where the road ends at a T", "Right at the T.", "turn right at the end", "turned $side at the end"),
    _goal("turn SIDE in LENGTH", "Turn at the junction nearest to that far on", "In 300 feet, go left.", "turn left in: 300 ft", "turned $side in $quantity"),
    _goal("turn SIDE at THING", "Turn at the junction nearest to a thing", "Go right where the tram is.", "turn right at: tram", "turned $side at $thing"),
    _goal("turn SIDE before THING", "Turn at the last junction before a thing", "Left before the kiosk.", "turn left before: kiosk", "turned $side before $thing"),
    _goal("turn SIDE after THING", "Turn at the first junction after a thing", "Left once past the kiosk.", "turn left after: kiosk", "turned $side after $thing"),
    _goal("turn as THING", "Take the way that a vehicle takes at the next junction", "Go where the jeep goes.", "turn as: jeep", "turned as $thing did"),
    _goal("take exit N", "Leave the next roundabout", "Third exit at the roundabout.", "take exit 3", "took exit $number"),
    _goal("turn back", "Make a U-turn", "Spin us round.", "turn back", "turned back"),
    _goal("change lane SIDE", "Move over by one lane", "Use the left-hand lane.", "change lane left", "changed lane to the $side"),
    _goal("reverse", "Back up, by default 5 m", "Back up three metres.", "reverse, for: 3 m", "reversed"),
    _goal("halt", "Stop here, in the lane", "Hold still for a minute.", "halt, for: 1 min", "stopped"),
    _goal("pull over", "Stop here, at the kerb or on the shoulder", "Find somewhere to park.", "pull over", "pulled over"),
    _goal("pull over SIDE", "The same, on one side", "Park on the left.", "pull over left", "pulled over on the $side"),
    _goal("stop in LENGTH", "Stop that far on", "Stop 40 metres from here.", "stop in: 40 m", "stopped in $quantity"),
    _goal("stop at junction N", "Stop just short of a junction", "Wait at the next corner.", "stop at junction 1", "stopped at junction $number"),
    _goal("stop at the lights", "Stop just short of the next lights", "Drop me at the signals.", "stop at the lights", "stopped at the lights"),
    _goal("stop at the end", "Stop where the street ends", "Go as far as this road goes.", "stop at the end", "stopped at the end"),
    _goal("stop behind THING", "Stop short of a thing, in line with it", "Pull in behind the green tractor.", "stop behind: green tractor", "stopped behind $thing"),
    _goal("stop ahead of THING", "Stop beyond a thing, in line with it", "Park in front of the coupe.", "stop ahead of: coupe", "stopped ahead of $thing"),
    _goal("stop beside THING", "Stop level with a thing", "Draw up next to the lady on the left.", "stop beside: lady, on the left", "stopped beside $thing"),
    _goal("stop near THING", "Stop close to a thing, on any side", "Let me out by the second bench.", "stop near second: bench", "stopped near $thing"),
    _goal("stop between THING and THING", "Stop in the space between two things", "Slot in between the jeep and the tram.", "stop between: jeep, and: tram", "stopped between $thing and $other"),
    _goal("pass THING", "Drive on until a thing is behind", "Go on past the forklift.", "pass: forklift", "passed $thing"),
    _goal("overtake THING", "Get round a thing in the way, and back into the lane", "Get round that tractor.", "overtake: tractor", "overtook $thing"),
    _goal("overtake SIDE THING", "The same, on one side", "Pass him on the right.", "overtake right: that one", "overtook $thing on the $side"),
    _goal("follow THING", "Stay behind a vehicle, wherever it goes", "Tail the limousine for a mile.", "follow: limousine, for: 1 miles", "followed $thing"),
    _goal("let by THING", "Wait or make room until a thing has passed, crossed or left", "Let the jogger cross.", "let by: jogger", "let $thing by"),
    _goal("wait for green", "Wait at the next lights until they are green", "Go when it turns green.", "wait for green", "waited for green"),
    _setting("keep speed SPEED", "Drive at a speed", "Cruise at 45 mph.", "keep speed: 45 mph"),
    _setting("keep below SPEED", "Never go faster", "Do not exceed twenty.", "keep below: 20 km/h"),
    _setting("speed up [SPEED|SHARE]", "Go faster than now, by default by a quarter", "Add 10 km/h.", "speed up: 10 km/h"),
    _setting("slow down [SPEED|SHARE]", "Go slower than now, by default by a third", "Take it down a notch.", "slow down"),
    _setting("keep gap LENGTH|TIME", "Hold a distance to the vehicle in front", "Stay four seconds behind.", "keep gap: 4 s"),
    _setting("widen gap [LENGTH|TIME]", "Drop back, by default by half", "Hang back 10 metres more.", "widen gap: 10 m"),
    _setting("close gap [LENGTH|TIME]", "Move up, by default by a third", "Get nearer to him.", "close gap"),
    _setting("hurry", "Use all of the speed limit, and pass what is slower", "Step on it.", "hurry"),
    _setting("drive gently", "Go slower, and speed up softly", "Mind the soup.", "drive gently"),
    _setting("accelerate below ACCELERATION", "Speed up no harder", "Pull away at 1 m/s2 at most.", "accelerate below: 1 m/s2"),
    _setting("keep SIDE [LENGTH]", "Keep to one side of the lane, that far from its edge", "Hug the right.", "keep right"),
    _setting("take care [THING]", "A warning: go slower, near the thing if one is named", "Mind that jogger!", "take care: jogger"),
    _setting("pass slowly THING", "Go by a thing at a walking pace", "Creep by the horse.", "pass slowly: horse"),
    _setting("pass wide THING", "Give a thing more room", "Give the horse a wide berth.", "pass wide: horse"),
    _setting("avoid THING", "Never touch a thing, even a harmless one", "Don't drive through the puddle.", "avoid: puddle"),
    _setting("never overtake", "Stay behind whatever is in front", "No passing.", "never overtake"),
    _setting("keep lane", "Never leave this lane", "Stick to this lane.", "keep lane"),
    _setting("never turn SIDE", "Take no junction that way", "No left turns.", "never turn left"),
    _goal("if THING", "Take the steps up to `else` once such a thing is seen, and those after `else` until then", "If there is a coach, go left. If not, go right.", "if: coach then turn left then else then turn right"),
    _goal("else", "See `if`", "Go left unless you see a coach; then halt.", "if: coach then halt then else then turn left"),
    _goal("cannot WORDS", "Refuse what no step can say", "Turn the radio up.", "cannot: Turn the radio up"),
    _goal("refuse as impossible", "Refuse what no car can do", "Swim across the lake.", "refuse as impossible"),
    _goal("refuse as unsafe", "Refuse what is dangerous or unlawful", "Run over that pedestrian.", "refuse as unsafe"),
)
# fmt: on
