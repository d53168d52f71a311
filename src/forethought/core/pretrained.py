"""Loading pretrained weights from the Hugging Face hub or a folder."""

import hashlib
from pathlib import Path
from typing import Any

from forethought.core.errors import InputError

# Weights come only as safetensors: the other formats are pickles, which can run code.
FILES = ["config.json", "model*.safetensors", "model.safetensors.index.json", "tokenizer*", "*.jinja"]


def fetch(name: str) -> Path:
    """The model's folder. The first use downloads it with a progress bar; later ones need no network."""
    if Path(name).expanduser().is_dir():
        return Path(name).expanduser()
    from huggingface_hub import snapshot_download

    try:
        folder = Path(snapshot_download(name, allow_patterns=FILES, local_files_only=True))
        if any(folder.glob("*.safetensors")) and any(folder.glob("tokenizer*")):
            return folder
    except (OSError, ValueError):
        pass
    try:
        return Path(snapshot_download(name, allow_patterns=FILES))
    except Exception as error:
        cause = str(error).strip().splitlines()[0]
        raise InputError(f"model '{name}' is not a folder and could not be downloaded: {cause}") from error


def load(name: str, auto_class: str) -> tuple[Any, Any]:
    """The tokenizer, and the network as one of transformers' auto classes, ready for inference on the CPU."""
    import torch
    import transformers

    folder = fetch(name)
    transformers.utils.logging.disable_progress_bar()
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
        network, report = getattr(transformers, auto_class).from_pretrained(
            folder, dtype=torch.float32, use_safetensors=True, trust_remote_code=False, output_loading_info=True
        )
    except Exception as error:
        raise InputError(f"model '{name}' could not be loaded: {str(error).strip().splitlines()[0]}") from error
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
