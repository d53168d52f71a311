"""Exact Bayesian filtering of a multivariate autoregression, y ~ N(A'x, W^-1), with a matrix-normal-Wishart prior."""

from typing import NamedTuple

import numpy as np


class Predictive(NamedTuple):
    """A multivariate Student's t."""

    mean: np.ndarray
    scale: np.ndarray
    freedom: float


class Belief(NamedTuple):
    """The matrix-normal-Wishart distribution over the coefficients A and the noise's precision W."""

    mean: np.ndarray
    """(inputs, outputs)"""
    precision: np.ndarray
    """(inputs, inputs)"""
    scatter: np.ndarray
    """(outputs, outputs): the inverse of the Wishart's scale."""
    freedom: float
    """The Wishart's degrees of freedom."""

    def updated(self, x: np.ndarray, y: np.ndarray) -> "Belief":
        """The posterior after seeing the outputs `y` for the regressors `x`."""
        spread = np.linalg.solve(self.precision, x)
        error = y - x @ self.mean
        inflation = 1 + x @ spread
        return Belief(
            self.mean + np.outer(spread, error) / inflation,
            self.precision + np.outer(x, x),
            self.scatter + np.outer(error, error) / inflation,
            self.freedom + 1,
        )

    def forgotten(self, prior: "Belief", kept: float) -> "Belief":
        """Less sure, but of the same mean: weak brakes are still weak after a minute without braking."""
        return Belief(
            self.mean,
            kept * self.precision + (1 - kept) * prior.precision,
            kept * self.scatter + (1 - kept) * prior.scatter,
            kept * self.freedom + (1 - kept) * prior.freedom,
        )

    def predict(self, x: np.ndarray) -> Predictive:
        """The distribution of the outputs for the regressors `x`."""
        freedom = self.freedom - len(self.scatter) + 1
        return Predictive(x @ self.mean, self.scatter * (1 + x @ np.linalg.solve(self.precision, x)) / freedom, freedom)
