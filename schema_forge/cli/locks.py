"""Locks that a command takes before it pays a model, and holds until it ends."""

from pathlib import Path

import click

from schema_forge.support.storage import locked, locked_file


def lock_folder(folder: Path) -> None:
    click.get_current_context().with_resource(locked(folder))


def lock_files(*paths: Path | None) -> None:
    for path in filter(None, paths):
        click.get_current_context().with_resource(locked_file(path))
