"""Low-rank adapters that can be switched on for one question and off for the next."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import torch
from torch import Tensor, nn


class Adapter(nn.Module):
    """LoRA on every projection of some layers. It works by hooks: PEFT's wrappers cannot hold packed weights."""

    def __init__(self, network: nn.Module, rank: int, first_layer: int = 0) -> None:
        super().__init__()
        self.down = nn.ParameterList()
        self.up = nn.ParameterList()
        self.active = False
        for name, module in network.named_modules():
            layer = next((int(part) for part in name.split(".") if part.isdecimal()), -1)
            if layer >= first_layer and (shape := _shape(module)):
                module.register_forward_hook(partial(self._add, len(self.down)))
                self.down.append(torch.randn(rank, shape[0]) * shape[0] ** -0.5)
                self.up.append(torch.zeros(shape[1], rank))

    def _add(self, number: int, module: nn.Module, inputs: tuple[Tensor], output: Tensor) -> Tensor:
        if not self.active:
            return output
        narrow = inputs[0].flatten(0, -2) @ self.down[number].to(output.dtype).T
        return output.flatten(0, -2).addmm(narrow, self.up[number].to(output.dtype).T).view(output.shape)

    @contextmanager
    def on(self) -> Iterator[None]:
        """Apply the adapter within the block. Outside it, the network answers as it did without one."""
        self.active = True
        try:
            yield
        finally:
            self.active = False


def _shape(module: Any) -> tuple[int, int] | None:
    """Inputs and outputs. GPT-2's projections are a class of transformers' own."""
    if isinstance(module, nn.Linear):
        return module.in_features, module.out_features
    return (module.nx, module.nf) if type(module).__name__ == "Conv1D" else None
