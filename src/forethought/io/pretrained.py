"""Loading pretrained weights from the Hugging Face hub or a folder."""

import hashlib
from pathlib import Path
from typing import Any

from forethought.core.errors import InputError

# Weights come only as safetensors: the other formats are pickles, which can run code.
FILES = ["config.json", "model*.safetensors", "model.safetensors.index.json", "tokenizer*", "*.jinja"]


def _first_line(error: Exception) -> str:
    return str(error).strip().splitlines()[0]


def fetch(name: str, with_tokenizer: bool = True) -> Path:
    """The model's folder. The first use downloads it with a progress bar; later ones need no network."""
    if Path(name).expanduser().is_dir():
        return Path(name).expanduser()
    from huggingface_hub import snapshot_download

    try:
        folder = Path(snapshot_download(name, allow_patterns=FILES, local_files_only=True))
        if any(folder.glob("*.safetensors")) and (any(folder.glob("tokenizer*")) or not with_tokenizer):
            return folder
    except (OSError, ValueError):
        pass
    try:
        return Path(snapshot_download(name, allow_patterns=FILES))
    except Exception as error:
        raise InputError(f"model '{name}' is not a folder and could not be downloaded: {_first_line(error)}") from error


def load(name: str, auto_class: str, layers: int | None = None, as_stored: bool = False) -> tuple[Any, Any]:
    """The tokenizer, and the network as one of transformers' auto classes, ready for inference on the CPU.

    With `layers`, only that many of its first layers are read. `as_stored` leaves the weights mapped from their
    file, in its precision, for a caller that converts them itself.
    """
    import torch
    import transformers

    folder = fetch(name)
    transformers.utils.logging.disable_progress_bar()
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
        config = transformers.AutoConfig.from_pretrained(folder, trust_remote_code=False)
        if layers and layers < config.num_hidden_layers:
            config.num_hidden_layers = layers
            if kinds := getattr(config, "layer_types", None):
                config.layer_types = kinds[:layers]
            # Or it would list the layers that are left out.
            transformers.utils.logging.set_verbosity_error()
        network, report = getattr(transformers, auto_class).from_pretrained(
            folder,
            config=config,
            dtype="auto" if as_stored else torch.float32,
            use_safetensors=True,
            trust_remote_code=False,
            output_loading_info=True,
        )
    except Exception as error:
        raise InputError(f"model '{name}' could not be loaded: {_first_line(error)}") from error
    if report["missing_keys"]:
        raise InputError(f"model '{name}' lacks weights that {auto_class} needs, such as {min(report['missing_keys'])}")
    return tokenizer, network.eval().requires_grad_(False)


def fingerprint(folder: Path) -> str:
    """Identifies the weights without reading them: hub files are named by content, others have a size and a date."""
    if not any(folder.glob("*.safetensors")):
        raise InputError(f"model folder {folder} has no .safetensors weights")
    digest = hashlib.sha256()
    for file in sorted({file for pattern in FILES for file in folder.glob(pattern)}):
        stamp = file.resolve().name if file.is_symlink() else file.stat().st_mtime_ns
        digest.update(f"{file.name} {file.stat().st_size} {stamp}".encode())
    return digest.hexdigest()[:16]


def base_hash(name: str, with_tokenizer: bool = True) -> dict[str, str]:
    """Tells which model an adapter belongs to, wherever its files lie: their sizes, and each one's last megabyte."""
    digest = hashlib.sha256()
    for file in sorted(fetch(name, with_tokenizer).glob("model*.safetensors")):
        with file.open("rb") as stream:
            digest.update(str(stream.seek(max(file.stat().st_size - 2**20, 0))).encode() + stream.read())
    return {"model": digest.hexdigest()[:24]}
