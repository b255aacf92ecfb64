"""From a trained model to the quantised ONNX file that scoring reads."""

import logging
import tempfile
import warnings
from pathlib import Path

import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from sentence_transformers import SentenceTransformer

from schema_forge.scoring.encoder import FORMAT, FORMAT_KEY, MODEL_FILE, TOKENIZER_FILE


class _TokenVectors(torch.nn.Module):
    """Scoring passes one text at a time, so the graph needs no padding mask."""

    def __init__(self, transformer: torch.nn.Module) -> None:
        super().__init__()
        self.transformer = transformer

    def forward(self, input_ids: torch.Tensor) -> torch.Tensor:
        vectors: torch.Tensor = self.transformer(input_ids=input_ids).last_hidden_state
        return vectors


def export_encoder(model: SentenceTransformer, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        full = Path(scratch, MODEL_FILE)
        _trace(model, full)
        graph = onnx.load(full)
    onnx.helper.set_model_props(graph, {FORMAT_KEY: str(FORMAT)})
    logging.disable(logging.WARNING)  # the quantiser advises on a step that does not apply here
    try:
        # Seven-bit weights: with eight, sums overflow on processors without VNNI.
        quantize_dynamic(
            graph, folder / MODEL_FILE, weight_type=QuantType.QInt8, per_channel=True, reduce_range=True
        )
    finally:
        logging.disable(logging.NOTSET)
    model.tokenizer.backend_tokenizer.save(str(folder / TOKENIZER_FILE), pretty=False)


def _trace(model: SentenceTransformer, path: Path) -> None:
    transformer = model.to("cpu").transformers_model
    assert transformer is not None
    transformer.set_attn_implementation("eager")
    example = model.preprocess(["an example to trace"])["input_ids"]
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            _TokenVectors(transformer).eval(),
            (example,),
            path,
            input_names=["input_ids"],
            output_names=["token_vectors"],
            dynamic_axes={"input_ids": {1: "tokens"}, "token_vectors": {1: "tokens"}},
            opset_version=17,
            dynamo=False,
        )
