"""Finding a root or a peak of a function of one number, which may be flat in places, jump, or be infinite."""

import math
from collections.abc import Callable

GOLDEN = (math.sqrt(5) - 1) / 2
_MOST_TRIES = 80


def find_root(
    rising: Callable[[float], float], guess: float, low: float, high: float, tolerance: float, finest: float = 1e-15
) -> float:
    """Where a function that rises with a slope of about 1 is within `tolerance` of 0, or else the nearest tried.

    Secant steps, which double across flat ground and give way to bisection, until the bracket is `finest` wide.
    """
    below, above = -math.inf, math.inf
    x = best = min(max(guess, low), high)
    least_miss = last_miss = math.inf
    step = 0.0
    for _ in range(_MOST_TRIES):
        miss = rising(x)
        if abs(miss) < least_miss:
            best, least_miss = x, abs(miss)
        below, above = (x, above) if miss < 0 else (below, x)
        if abs(miss) <= tolerance or above - below <= finest or below >= high or above <= low:
            break

        slope = (miss - last_miss) / step if step else 1.0
        secant = -miss / slope if 0 < slope < math.inf else math.copysign(math.inf, -miss)
        if above - below == math.inf:
            longest = 4 * abs(step) or 1.0
            step = min(max(secant, -longest, low - x), longest, high - x)
        elif below < x + secant < above and abs(miss) < abs(last_miss) / 2:
            step = secant
        else:
            step = (below + above) / 2 - x
        if x + step == x:
            break
        x, last_miss = x + step, miss
    return best


def find_peak(height: Callable[[float], float], low: float, high: float, finest: float) -> tuple[float, float]:
    """The greatest value of a function with one peak, and where it is, by golden-section search."""
    left, right = high - GOLDEN * (high - low), low + GOLDEN * (high - low)
    left_height, right_height = height(left), height(right)
    while high - low > finest:
        if left_height >= right_height:
            high, right, right_height = right, left, left_height
            left = high - GOLDEN * (high - low)
            left_height = height(left)
        else:
            low, left, left_height = left, right, right_height
            right = low + GOLDEN * (high - low)
            right_height = height(right)
    return max((left_height, left), (right_height, right), (height(low), low), (height(high), high))
