"""A network's arrays to and from a file of weights."""

from pathlib import Path
from typing import TypeVar

import numpy as np
import torch
from torch import nn

from forethought.core.errors import InputError

PREFIX = "network."
Network = TypeVar("Network", bound=nn.Module)


def arrays_of(network: nn.Module, dtype: torch.dtype = torch.float16) -> dict[str, np.ndarray]:
    """A network's state for `write_weights`. Names get `PREFIX`, so that other arrays can share the file."""
    return {PREFIX + name: tensor.to("cpu", dtype).numpy() for name, tensor in network.state_dict().items()}


def restore(network: Network, arrays: dict[str, np.ndarray], source: Path) -> Network:
    """Load what `arrays_of` gave into a network, in place. `source` is named if the arrays do not fit."""
    own = {name.removeprefix(PREFIX): torch.tensor(one) for name, one in arrays.items() if name.startswith(PREFIX)}
    try:
        network.load_state_dict(own)
    except RuntimeError as error:
        raise InputError(f"{source}: its arrays do not fit this version's network") from error
    return network
