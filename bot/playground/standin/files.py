"""Uploaded photos and documents, and the rules for sending them again by `file_id`."""

import hashlib
from dataclasses import replace
from io import BytesIO

from cachetools import LRUCache
from PIL import Image

from bot.playground.standin.calls import Call, bad_request
from bot.playground.standin.model import File

MAX_PHOTO_BYTES = 10 * 2**20
MAX_PHOTO_SIDES = 10_000
MAX_PHOTO_RATIO = 20
REMEMBERED_BYTES = 64 * 2**20


class Files:
    """One bot's files. An id lasts, though only recently used files keep their contents."""

    def __init__(self, bot_id: int) -> None:
        self.uploads = 0
        """How many files have been uploaded."""
        self._bot_id = bot_id
        self._known: dict[str, File] = {}
        self._contents = LRUCache[str, bytes](REMEMBERED_BYTES, len)

    def invalidate(self) -> None:
        """Makes every id that has been given out invalid."""
        self._known.clear()

    def read(self, call: Call, name: str, *, photo: bool) -> File:
        """Returns the file that the call uploads or names in this parameter."""
        reference = call.text(name)
        upload = call.uploads.get(reference.removeprefix("attach://") or name)
        if upload is None:
            if not reference:
                raise bad_request(f"there is no {name} in the request")
            return self._find(reference, photo)
        if not upload.content:
            raise bad_request("file must be non-empty")
        size = _photo_size(upload.content) if photo else (0, 0)
        self.uploads += 1
        digest = hashlib.blake2s(upload.content, digest_size=4).hexdigest()
        file = File(f"file-{self._bot_id}-{self.uploads}-{digest}", upload.name, b"", *size)
        self._known[file.id], self._contents[file.id] = file, upload.content
        return replace(file, content=upload.content)

    def _find(self, file_id: str, photo: bool) -> File:
        original = self._known.get(file_id.partition("_")[0])
        sizes = original.sizes() if original else []
        file = next((each for each in sizes if each.id == file_id), None)
        if not (original and file):
            raise bad_request("wrong file identifier/HTTP URL specified")
        if photo != bool(file.width):
            kinds = ("Document", "Photo") if photo else ("Photo", "Document")
            raise bad_request("can't use file of type {} as {}".format(*kinds))
        content = self._contents.get(original.id) or (_blank(file) if photo else b"")
        return replace(file, content=content)


def _blank(photo: File) -> bytes:
    jpeg = BytesIO()
    Image.new("L", (photo.width, photo.height), "grey").save(jpeg, "JPEG")
    return jpeg.getvalue()


def _photo_size(content: bytes) -> tuple[int, int]:
    if len(content) > MAX_PHOTO_BYTES:
        raise bad_request(f"file of size {len(content)} bytes is too big for a photo")
    try:
        size = Image.open(BytesIO(content)).size
    except (OSError, Image.DecompressionBombError):
        raise bad_request("IMAGE_PROCESS_FAILED") from None
    if sum(size) > MAX_PHOTO_SIDES or max(size) > MAX_PHOTO_RATIO * min(size):
        raise bad_request("PHOTO_INVALID_DIMENSIONS")
    return size
