"""A frozen network, made as quick to train through as the processor allows."""

from functools import partial
from typing import Any

import torch
from torch import Tensor, nn
from transformers import AttentionInterface
from transformers.integrations.sdpa_attention import sdpa_attention_forward

USUAL_TOKENS = 144
"""In one pass. The weights are laid out for that many."""


class _PackedProduct(torch.autograd.Function):
    """Inputs times constant weights, which are kept packed both ways round."""

    @staticmethod
    def forward(context: Any, inputs: Tensor, weight: Tensor, transposed: Tensor, bias: Tensor | None) -> Tensor:
        context.transposed = transposed
        return torch.ops.mkldnn._linear_pointwise(inputs, weight, bias, "none", [], "")

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None, None, None]:  # type: ignore[override]
        back = torch.ops.mkldnn._linear_pointwise(gradient.contiguous(), context.transposed, None, "none", [], "")
        return back, None, None, None


def _multiply(weight: Tensor, transposed: Tensor, bias: Tensor | None, inputs: Tensor) -> Tensor:
    return _PackedProduct.apply(inputs, weight, transposed, bias)


def _attend(
    layer: Any, query: Tensor, key: Tensor, value: Tensor, mask: Tensor | None, scaling: float, **rest: Any
) -> tuple[Tensor, None]:
    """For one short sequence. With its gradient, it takes half the time of PyTorch's fused kernel."""
    if mask is None:
        return sdpa_attention_forward(layer, query, key, value, mask, scaling=scaling, **rest)
    keys, values = (one[0].repeat_interleave(layer.num_key_value_groups, 0) for one in (key, value))
    weights = torch.baddbmm(mask[0], query[0], keys.mT, alpha=scaling).softmax(-1)
    return (weights @ values).transpose(0, 1)[None], None


def speed_up(network: Any) -> None:
    """On a CPU with bfloat16 instructions, which double its products' speed, the network is left in that precision."""
    has_instructions = getattr(torch.cpu, "_is_avx512_bf16_supported", bool)
    if next(network.parameters()).is_cuda or not (torch.backends.mkldnn.is_available() and has_instructions()):
        return
    if network.config.model_type == "llama":
        AttentionInterface.register("short", _attend)
        network.set_attn_implementation("short")
    # Not the buffers: the frequencies of the positions need their precision.
    for parameter in network.parameters():
        parameter.data = parameter.data.bfloat16()
    for layer in (layer for layer in network.modules() if type(layer) is nn.Linear):
        both = (layer.weight.data, layer.weight.data.T.contiguous())
        weight, transposed = (torch.ops.mkldnn._reorder_linear_weight(one, USUAL_TOKENS) for one in both)
        layer.forward = partial(_multiply, weight, transposed, layer.bias)  # type: ignore[method-assign]
        layer.weight = nn.Parameter(torch.empty(0, dtype=torch.bfloat16), requires_grad=False)
