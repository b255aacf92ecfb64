"""The options that choose an encoder and its calibration."""

import click

from schema_forge.cli.common import EXISTING_FOLDER, FILE

encoder_option = click.option(
    "--encoder",
    type=EXISTING_FOLDER,
    help="The folder of an encoder that `train` wrote.  [default: the shipped one]",
)
calibration_option = click.option(
    "--calibration", type=FILE, help="A file that `calibrate` wrote.  [default: the encoder's own]"
)
