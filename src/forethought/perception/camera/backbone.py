"""The first three stages of a pretrained ResNet-18, frozen. It is built here because timm would bring torchvision."""

from functools import cache

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from forethought.io.pretrained import fetch

BACKBONE = "timm/resnet18.a1_in1k"
WIDTHS = (64, 64, 128, 256)
"""Of its features, at strides of 2, 4, 8 and 16."""
MEAN = (0.485, 0.456, 0.406)
"""Of ImageNet's red, green and blue, from 0 to 1."""
STD = (0.229, 0.224, 0.225)
"""Their standard deviations."""


def normalised(rgb: Tensor) -> Tensor:
    """From (n, rows, columns, 3), 0 to 255, to what the network reads."""
    mean = rgb.new_tensor(MEAN, dtype=torch.float32)
    std = rgb.new_tensor(STD, dtype=torch.float32)
    return ((rgb / 255 - mean) / std).permute(0, 3, 1, 2)


class Backbone:
    """Maps (n, 3, rows, columns) images to four feature maps of `WIDTHS` channels.

    Batch normalisation is folded into the convolutions. It is no `nn.Module`, so its weights are never stored with
    ours.
    """

    def __init__(self, device: torch.device) -> None:
        stored = load_file(fetch(BACKBONE, with_tokenizer=False) / "model.safetensors")
        self._folded = {}
        for name in (key.removesuffix(".weight") for key, tensor in stored.items() if tensor.ndim == 4):
            norm = name.replace("conv", "bn").replace("downsample.0", "downsample.1")
            mean, variance, gain, bias = (
                stored[f"{norm}.{one}"] for one in ("running_mean", "running_var", "weight", "bias")
            )
            weight, bias = nn.utils.fuse_conv_bn_weights(
                stored[f"{name}.weight"], None, mean, variance, 1e-5, gain, bias
            )
            self._folded[name] = weight.detach().to(device, memory_format=torch.channels_last), bias.detach().to(device)

    def _convolve(self, name: str, features: Tensor, stride: int = 1) -> Tensor:
        weight, bias = self._folded[name]
        return functional.conv2d(features, weight, bias, stride, weight.shape[-1] // 2)

    def __call__(self, images: Tensor) -> list[Tensor]:
        stages = [self._convolve("conv1", images, 2).relu_()]
        features = functional.max_pool2d(stages[0], 3, 2, 1)
        for stage in (1, 2, 3):
            for number in (0, 1):
                block = f"layer{stage}.{number}"
                stride = 2 if stage > 1 and number == 0 else 1
                shortcut = self._convolve(f"{block}.downsample.0", features, 2) if stride == 2 else features
                inner = self._convolve(f"{block}.conv1", features, stride).relu_()
                features = self._convolve(f"{block}.conv2", inner).add_(shortcut).relu_()
            stages.append(features)
        return stages


backbone_on = cache(Backbone)
