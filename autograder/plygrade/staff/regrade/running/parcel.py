"""A folder's contents as bytes, to hash, to hand to another process or to send to a cluster."""

from __future__ import annotations

import errno
import hashlib
import os
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath

from plygrade.staff.regrade.reading.store import (
    MAX_DEPTH,
    READ_ERRORS,
    FolderStore,
    Store,
    only_files,
)

# These keep the coordinator safe. The far lower limits on an upload are the grader's to apply.
MAX_BYTES = 200_000_000
MAX_FILES = 50_000

_BAD_NAME = (errno.ENAMETOOLONG, errno.ENOTDIR, errno.EEXIST, errno.EINVAL, errno.EILSEQ)


class Unreadable(Exception):
    """The submission cannot be taken out of the download."""


@dataclass(frozen=True)
class Parcel:
    files: dict[str, bytes]
    links: dict[str, str] = field(default_factory=dict)

    def digest(self) -> str:
        files = {name: hashlib.sha256(data).hexdigest() for name, data in self.files.items()}
        listing = ascii((sorted(files.items()), sorted(self.links.items())))
        return hashlib.sha256(listing.encode()).hexdigest()

    def unpack(self, folder: Path) -> list[str]:
        """Gives the names that this machine's disk cannot hold, which are left out."""
        folder.mkdir(parents=True)
        refused = []
        # Links come last, and only into real folders, so nothing is written through one.
        for name in [*self.files, *self.links]:
            path = folder / name
            try:
                if any(map(os.path.islink, (folder / each for each in Path(name).parents))):
                    raise ValueError(name)
                path.parent.mkdir(parents=True, exist_ok=True)
                if name in self.links:
                    path.symlink_to(self.links[name])
                else:
                    with path.open("xb") as file:
                        file.write(self.files[name])
            except (OSError, ValueError) as error:
                if isinstance(error, OSError) and error.errno not in _BAD_NAME:
                    raise
                refused.append(name)
        return refused


def pack(store: Store, names: dict[str, str]) -> Parcel:
    """`names` maps each path in the parcel to its path in the store."""
    if len(names) > MAX_FILES:
        raise Unreadable(f"it has more than {MAX_FILES:,} files")
    parcel, room = Parcel({}), MAX_BYTES
    for name, stored in names.items():
        if _leads_outside(name):
            raise Unreadable(f"the path {name!r} leads outside it")
        if stored.count("/") > MAX_DEPTH:
            raise Unreadable(f"its folders are nested more than {MAX_DEPTH} deep")
        try:
            if (target := store.link(stored)) is not None:
                parcel.links[name] = target
            else:
                parcel.files[name] = _read(store, stored, room)
                room -= len(parcel.files[name])
        except READ_ERRORS as error:
            raise Unreadable(f"{name!r} cannot be read ({error})") from None
    return parcel


def pack_folder(folder: Path) -> Parcel:
    store = FolderStore(folder)
    return pack(store, only_files({name: name for name in store.names()}))


def _leads_outside(name: str) -> bool:
    path = PureWindowsPath(name)  # it takes either slash
    return bool(path.root or Path(name).drive or ".." in path.parts)


def _read(store: Store, stored: str, room: int) -> bytes:
    """In pieces, since a zip can lie about sizes."""
    data = bytearray()
    with store.open(stored) as stream:
        while piece := stream.read(1 << 16):
            data += piece
            if len(data) > room:
                raise Unreadable(f"it is larger than {MAX_BYTES // 1_000_000} MB")
    return bytes(data)
