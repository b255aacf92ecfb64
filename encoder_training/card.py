"""The model card that goes with each trained encoder."""

from collections.abc import Mapping

from encoder_training.evaluation import PairCounts
from encoder_training.record import TrainingRecord

CARD_FILE = "README.md"


def model_card(record: TrainingRecord, fingerprint: str, errors: Mapping[str, PairCounts]) -> str:
    recipe = record.recipe
    rows = "\n".join(f"| {kind} | {tally.errors} | {tally.pairs} |" for kind, tally in errors.items())
    return f"""\
# Schema Forge encoder {fingerprint}

Scores how well a PDDL action schema fits an English description of the action. `schema-forge score` and
`schema-forge run` take this folder as `--encoder`.

| | |
| --- | --- |
| Base model | `{recipe.base}`, whose licence applies to these weights |
| Data | {record.actions} actions of {len(record.domains)} domains; the bundled ones are model-written |
| Training | contrastive, {recipe.steps} steps, learning rate {recipe.learning_rate:g}, seed {recipe.seed} |
| Format | ONNX with 8-bit integer weights: `input_ids` of one text in, one vector for each token out |
| Threshold | `calibration.json` holds the scores of right schemas from domains that were not trained on |

## Errors

An error is a wrong schema that scores at least as high as the right one. These are the exported model's,
on the validation domains of the corpus, with terse and with detailed descriptions.

| wrong schema | errors | pairs |
| --- | --- | --- |
{rows}

## Limits

- A score is a similarity, not a proof. A condition that the description leaves out can only be guessed.
- It reads each fact of a schema by itself. It cannot tell `or` from `and`, or a conditional effect from a
  plain one, or see that two facts exclude each other.
- It expects the texts that `schema_forge.scoring.rendering` writes, and is not a general sentence encoder.
"""
