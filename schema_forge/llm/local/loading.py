"""Fetching a language model and putting it on the best device."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
import torch
import transformers
from huggingface_hub import snapshot_download
from huggingface_hub.errors import HFValidationError, LocalEntryNotFoundError

from planners.errors import InputError
from schema_forge.llm.values import Message
from schema_forge.support.errors import ModelError

NEEDED_FILES = ["*.json", "*.safetensors", "*.txt", "*.jinja", "*.model"]
OTHER_FORMATS = ["*/*"]
ATTENTION_LAYERS = {"full_attention", "sliding_attention"}


def load(source: str) -> tuple[Any, Any]:
    """The network and its tokenizer. Weights are read as safetensors, and no code from the model is run."""
    folder = source if Path(source).is_dir() else _download(source)
    transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    device = torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
        network: Any = transformers.AutoModelForCausalLM.from_pretrained(
            folder, dtype=_number_format(device), use_safetensors=True, trust_remote_code=False
        )
    except Exception as error:  # transformers and safetensors raise a dozen kinds for a bad folder
        raise InputError(f"cannot load this as a language model: {_first_line(error)}", source) from None
    if not ATTENTION_LAYERS.issuperset(getattr(network.config.get_text_config(), "layer_types", None) or ()):
        raise InputError("a model with recurrent layers cannot be embedded; serve it and use --model", source)
    return network.to(device).eval(), tokenizer


def chat_tokens(tokenizer: Any, messages: Sequence[Message]) -> list[int]:
    """The prompt for the next reply, with thinking off. Tuning and asking must use the same."""
    if not tokenizer.chat_template:
        raise InputError(
            "this model has no chat template; choose an instruction-tuned one", tokenizer.name_or_path
        )
    options = {"add_generation_prompt": True, "enable_thinking": False, "tokenize": False}
    text = tokenizer.apply_chat_template(msgspec.to_builtins(list(messages)), **options)
    return list(tokenizer.encode(text, add_special_tokens=False))


def _download(hub_id: str) -> str:
    """The hub is asked only for a model that is not in the cache yet."""
    fetch = partial(snapshot_download, hub_id, allow_patterns=NEEDED_FILES, ignore_patterns=OTHER_FORMATS)
    try:
        with suppress(LocalEntryNotFoundError):
            cached = str(fetch(local_files_only=True))
            if any(Path(cached).glob("*.safetensors")):
                return cached
        return str(fetch())
    except HFValidationError:
        raise InputError("this is neither a folder nor the id of a model on the hub", hub_id) from None
    except Exception as error:  # the hub's own errors, its HTTP library's and the disk's
        raise ModelError(f"cannot download {hub_id}: {_first_line(error)}") from None


def _number_format(device: torch.device) -> torch.dtype:
    """bfloat16 is four times as fast as float32 where the hardware has it, and slower where it has not."""
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
        return torch.bfloat16 if native else torch.float16
    if device.type != "cpu":
        return torch.bfloat16
    features = torch.cpu.get_capabilities()
    return torch.bfloat16 if any(map(features.get, ("avx512_bf16", "amx_bf16", "bf16"))) else torch.float32


def _first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0] or type(error).__name__
