"""Turning a raw score into a probability."""

from typing import NamedTuple

import numpy as np


class Calibration(NamedTuple):
    """A logistic curve from a classifier's score to the probability of the positive class."""

    threshold: float
    """The score at which both classes are equally likely."""
    slope: float
    """Log-odds per unit of score."""

    def probability(self, score: float) -> float:
        return float(0.5 + 0.5 * np.tanh(self.slope * (score - self.threshold) / 2))


def calibrate(scores: np.ndarray, truth: np.ndarray, weight: np.ndarray | None = None) -> Calibration:
    """Logistic regression on one variable, class-balanced unless weights are given. Both classes must occur."""
    from scipy.optimize import minimize

    sign = np.where(truth, 1.0, -1.0)
    balanced = np.where(truth, 0.5 / truth.sum(), 0.5 / (~truth).sum())
    shares = balanced if weight is None else weight / (2 * min(weight[truth].sum(), weight[~truth].sum()))
    centre = float(balanced @ scores)
    scale = float(scores.std()) + 1e-9
    standard = (scores - centre) / scale

    def loss(fit: np.ndarray) -> float:
        # The small penalty keeps the slope finite where the classes are separable.
        return shares @ np.logaddexp(0, -sign * fit[1] * (standard - fit[0])) + 2e-3 * fit[1] ** 2

    threshold, slope = minimize(loss, [0.0, 1.0], bounds=[(-3, 3), (1e-3, None)]).x
    return Calibration(centre + float(threshold) * scale, float(slope) / scale)
