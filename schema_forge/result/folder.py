"""The files that a run writes, and the folder that they go to."""

import hashlib
import shutil
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

import msgspec

from planners.errors import InputError
from planners.files import read_text
from schema_forge.support.storage import discard_drafts, locked, refuse_to_overwrite, replace_files, writing

LOG = "responses.jsonl"
RESULT = "result.json"
REPORT = "report.html"
MANIFEST = ".schema-forge.json"
PREVIOUS = "previous"
EDITED = "edited"


@dataclass
class _Manifest:
    """The hashes that each file of ours may have. Saved first, so that a crash leaves none unlisted."""

    format: int = 1
    files: dict[str, list[str]] = field(default_factory=dict)


class OutputFolder:
    """A folder in which we replace only what we wrote. A file of ours that the user edited is put aside."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.edited: list[Path] = []
        self._manifest = _read_manifest(path / MANIFEST)

    def claim(self, names: Iterable[str], inputs: Iterable[Path] = ()) -> None:
        """Refuses if one of the files to write is the user's own, or one of ours is an input of this run."""
        ours = {(self.path / name).resolve() for name in self._manifest.files}
        foreign = [self.path / name for name in names if name not in self._manifest.files]
        overwritten = [*foreign, *(each for each in inputs if each.resolve() in ours)]
        refuse_to_overwrite(overwritten, "the run would replace this file; move it, or choose another --out")

    def retire(self) -> None:
        """Moves the last run's files to `previous/`, so that none passes for the work of a failed run."""
        texts = {name: text for name in self._manifest.files if (text := self._unedited(name)) is not None}
        earlier = {name: text for name, text in texts.items() if _is_previous(name)}
        last = {f"{PREVIOUS}/{name}": text for name, text in texts.items() if not _is_previous(name)}
        # `result.json` arrives last and leaves first, so files without it are what a crash left.
        if RESULT in texts:
            self.write(last)
        elif f"{PREVIOUS}/{RESULT}" in earlier:
            self.write(earlier)
        elif self._manifest.files:
            self.write(last | earlier)

    def write(self, files: Mapping[str, str]) -> None:
        """Makes these files the only ones of ours in the folder. The old ones go once the new are whole."""
        with locked(self.path), writing(self.path):
            self._manifest = _read_manifest(self.path / MANIFEST)
            self.claim(files)
            old = self._manifest.files
            for name in old:
                if (self.path / name).is_file() and self._unedited(name) is None:
                    self._put_aside(name)
            new = {name: [_hash(text.encode())] for name, text in files.items()}
            self._save({name: [*old.get(name, ()), *new.get(name, ())] for name in (*old, *new)})
            obsolete = sorted((name for name in old if name not in new), key=_is_record, reverse=True)
            replace_files(
                {self.path / name: files[name].encode() for name in sorted(files, key=_is_record)},
                [self.path / name for name in obsolete],
            )
            self._remove_empty_folders(old)
            self._save(new)

    def _unedited(self, name: str) -> str | None:
        path = self.path / name
        content = path.read_bytes() if path.is_file() else None
        return (
            content.decode() if content is not None and _hash(content) in self._manifest.files[name] else None
        )

    def _put_aside(self, name: str) -> None:
        places = (self.path / EDITED / str(number) / name for number in count(1))
        target = next(place for place in places if not place.exists())
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(self.path / name, target)
        self.edited.append(target)

    def _remove_empty_folders(self, names: Iterable[str]) -> None:
        """Removes the folders of these files that are now empty, the deepest first."""
        for parent in sorted({parent for name in names for parent in Path(name).parents}, reverse=True):
            if (folder := self.path / parent).is_dir() and not folder.is_symlink():
                discard_drafts(folder)
                if parent.parts and not any(folder.iterdir()):
                    folder.rmdir()

    def _save(self, files: dict[str, list[str]]) -> None:
        manifest = _Manifest(files=files)
        replace_files({self.path / MANIFEST: msgspec.json.encode(manifest)})
        self._manifest = manifest


def _is_previous(name: str) -> bool:
    return name.startswith(f"{PREVIOUS}/")


def _is_record(name: str) -> bool:
    return Path(name).name == RESULT


def _read_manifest(path: Path) -> _Manifest:
    try:
        manifest = msgspec.json.decode(read_text(path), type=_Manifest) if path.exists() else _Manifest()
    except msgspec.DecodeError as error:
        raise InputError(f"this list of our files is damaged ({error}); choose another --out", path) from None
    if any(Path(name).anchor or ".." in Path(name).parts for name in manifest.files):
        raise InputError("this list of our files names one outside the folder; choose another --out", path)
    return manifest


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
