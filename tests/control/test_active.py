import numpy as np
import pytest
from scipy import stats

from forethought.bench.body import FAULTS, VEHICLES, diagnosed, track
from forethought.control.marx import Belief

PRIOR = Belief(np.zeros((4, 2)), 0.1 * np.eye(4), 0.1 * np.eye(2), 4.0)


def process(steps):
    """A stable autoregression with two controls and correlated noise."""
    rng, y = np.random.default_rng(0), np.zeros(2)
    for _ in range(steps):
        x = np.append(y, rng.normal(size=2))
        y = x @ [[0.6, 0.1], [-0.2, 0.5], [1.0, 0.0], [0.3, -2.0]] + rng.normal(size=2) @ [[0.3, 0.1], [0, 0.2]]
        yield x, y


def test_the_filter_equals_the_batch_posterior():
    belief, (inputs, outputs) = PRIOR, map(np.array, zip(*process(500), strict=True))
    for x, y in zip(inputs, outputs, strict=True):
        belief = belief.updated(x, y)
    precision = PRIOR.precision + inputs.T @ inputs
    mean = np.linalg.solve(precision, inputs.T @ outputs)
    batch = mean, precision, PRIOR.scatter + outputs.T @ outputs - mean.T @ precision @ mean, PRIOR.freedom + 500
    error = max(np.abs(np.subtract(ours, theirs)).max() for ours, theirs in zip(belief, batch, strict=True))
    print(f"largest difference {error:.1e}")
    assert error < 1e-8


@pytest.mark.parametrize("kept", [1.0, 0.95])
def test_its_intervals_cover_what_they_claim(kept):
    belief, hits = PRIOR, []
    for x, y in process(2000):
        belief = belief.forgotten(PRIOR, kept)
        mean, scale, freedom = belief.predict(x)
        hits.append(abs(y - mean) < stats.t.ppf(0.975, freedom) * np.sqrt(np.diag(scale)))
        belief = belief.updated(x, y)
    print(f"coverage {np.mean(hits):.3f}")
    assert 0.92 < np.mean(hits) < 0.98


@pytest.mark.parametrize(("vehicle", "share"), [("normal", 1.1), ("truck", 0.5), ("bias_from_3_s", 0.5)])
def test_it_tracks_strange_vehicles_better_than_the_fixed_controller(vehicle, share):
    active, fixed = (track(name, "town-301", 0, VEHICLES[vehicle]).error for name in ("active", "fixed"))
    assert active < share * fixed


@pytest.mark.parametrize("cause", FAULTS)
def test_an_injected_fault_is_named(cause):
    assert diagnosed("town-301", 1, FAULTS[cause]) == cause
