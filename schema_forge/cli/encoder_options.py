"""The options that choose an encoder and its calibration."""

from pathlib import Path

import click

from schema_forge.cli.common import FILE

encoder_option = click.option(
    "--encoder",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="The folder of an encoder that `train` wrote.  [default: the shipped one]",
)
calibration_option = click.option(
    "--calibration", type=FILE, help="A file that `calibrate` wrote.  [default: the encoder's own]"
)
