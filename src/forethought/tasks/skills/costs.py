"""The small language of costs over named signals. A cost is parsed and interpreted here, and never executed."""

import ast
import operator
from collections.abc import Callable, Mapping

from forethought.core.errors import InputError, suggest

SIGNALS = ("kmh", "headway", "right_gap", "left_gap", "acceleration")
"""Speed; seconds to the vehicle ahead; metres from the body to each edge of the lane; and m/s^2 when setting off."""
FUNCTIONS: dict[str, Callable[[float, float], float]] = {
    "near": lambda value, wanted: abs(value - wanted) / max(abs(wanted), 0.5),
    "below": lambda value, most: max(value - most, 0.0) / max(abs(most), 0.5),
    "above": lambda value, least: max(least - value, 0.0) / max(abs(least), 0.5),
    "min": min,
    "max": max,
}
OPERATORS: dict[type, Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
}
MAX_CHARACTERS = 300
Cost = Callable[[Mapping[str, float]], float]


def parse_cost(text: str) -> Cost:
    """Raises `InputError` for anything but signals, numbers, arithmetic and the `FUNCTIONS`."""
    try:
        if len(text) > MAX_CHARACTERS:
            raise SyntaxError(f"longer than {MAX_CHARACTERS} characters")
        return _build(ast.parse(text.strip(), mode="eval").body)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise InputError(f"the cost {text[:80]!r} cannot be read: {getattr(error, 'msg', error)}") from error


def _build(node: ast.expr) -> Cost:
    match node:
        case ast.Constant(value=int(number) | float(number)) if abs(number) < 1e6:
            return lambda signals: float(number)
        case ast.Name(id=name):
            if name not in SIGNALS:
                raise SyntaxError(f"unknown signal '{name}': {suggest(name, SIGNALS)}")
            return lambda signals: signals[name]
        case ast.BinOp(left=first, op=sign, right=second) if type(sign) in OPERATORS:
            combine = OPERATORS[type(sign)]
        case ast.Call(func=ast.Name(id=name), args=[first, second], keywords=[]) if name in FUNCTIONS:
            combine = FUNCTIONS[name]
        case _:
            raise SyntaxError(f"only signals, numbers, + - * and two-argument {', '.join(FUNCTIONS)} are allowed")
    left = _build(first)
    right = _build(second)
    return lambda signals: combine(left(signals), right(signals))
