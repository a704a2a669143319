"""Student's t distribution."""

from functools import cache
from itertools import count
from math import exp, lgamma, log, log1p


def t_below(t: float, freedom: int) -> float:
    """The chance of a value under `t`."""
    tail = _incomplete_beta(freedom / (freedom + t * t), freedom / 2, 0.5) / 2
    return tail if t < 0 else 1 - tail


@cache
def t_critical(freedom: int) -> float:
    """The value that 95% of the distribution lies within, on either side of 0."""
    low, high = 1.9, 12.8
    while high - low > 1e-10:
        middle = (low + high) / 2
        low, high = (middle, high) if t_below(middle, freedom) < 0.975 else (low, middle)
    return high


def _incomplete_beta(x: float, a: float, b: float) -> float:
    """The regularised function, from its continued fraction."""
    if x <= 0:
        return 0
    if x > (a + 1) / (a + b + 2):  # Past here the fraction converges slowly.
        return 1 - _incomplete_beta(1 - x, b, a)
    fraction, upper, lower = 1.0, 1.0, 0.0
    for step in count(1):
        m = step // 2
        term = (-(a + m) * (a + b + m) if step % 2 else m * (b - m)) * x / ((a + step - 1) * (a + step))
        upper, lower = 1 + term / upper, 1 / (1 + term * lower)
        fraction *= upper * lower
        if abs(upper * lower - 1) < 1e-13:
            break
    return exp(lgamma(a + b) - lgamma(a) - lgamma(b) + a * log(x) + b * log1p(-x)) / (a * fraction)
