"""Writes a new pack, or brings the editors' files of an old one up to date."""

import stat
from collections.abc import Sequence
from pathlib import Path

from gankai.content import load_content
from gankai.content.layout import is_empty
from gankai.documents.code import forbid_user_code
from gankai.errors import InputError
from gankai.files import atomic_write, make_folder
from gankai.lab.bundle import files_in
from gankai.lab.starter.editors import BUILT_IN_TREES, editor_files
from gankai.output_kinds import PROJECT, SCHEMA, TREES_COPY
from gankai.outputs import Outputs

_TEMPLATE = Path(__file__).with_name("pack")
_KINDS = {".json": SCHEMA, ".btproj": PROJECT, ".xml": TREES_COPY}


@forbid_user_code()
def init(
    folder: Path, packs: Sequence[Path] = (), *, force: bool = False
) -> tuple[bool, list[Path]]:
    """Says whether the pack is new, and what was written. A designer's file is never touched.

    `packs` are those that it will be loaded on top of. `force` renews an editor's file even if it
    was edited by hand.
    """
    below = [pack for pack in packs if pack.resolve() != folder.resolve()]
    load_content(*below)
    make_folder(folder)
    new = is_empty(folder)
    written = []
    for source in sorted(_TEMPLATE.glob("*/*")) if new else ():
        written.append(_write(folder / source.relative_to(_TEMPLATE), source.read_bytes()))
    try:
        files = editor_files(folder, load_content(*below, folder))
    except InputError as error:
        if not new:
            error.add_note("A folder that is not empty must be a sound pack. Nothing was written.")
        raise
    copy, outputs = folder / BUILT_IN_TREES, Outputs(force)
    make_folder(copy.parent)
    for name, text in files.items():
        outputs.add("", folder / name, _KINDS[Path(name).suffix], text.encode)
    outputs.check(files_in([*below, folder]))
    if copy.is_file():
        copy.chmod(copy.stat().st_mode | stat.S_IWUSR)  # Or Windows would not replace it.
    outputs.write()
    written += [folder / name for name in files]
    # An edit to it would have no effect, so an editor should refuse to save one.
    copy.chmod(copy.stat().st_mode & ~0o222)
    return new, written


def _write(path: Path, data: bytes) -> Path:
    make_folder(path.parent)
    with atomic_write(path) as file:
        file.write(data)
    return path
