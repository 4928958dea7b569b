"""Reading the user's files within a limit, and replacing them whole or not at all."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, Any

import click

from hangtime.cli.options import ENCODING
from hangtime.errors import Invalid, Malformed, TooLarge
from hangtime.formats.encodings import decode
from hangtime.formats.json_text import parse_json
from hangtime.limits import MIB

encoding_option = click.option(
    "--encoding", type=ENCODING, metavar="NAME", help="Of a file that is not Unicode, such as windows-1252."
)


@contextmanager
def opened(path: Path, limit: int) -> Iterator[tuple[IO[bytes], int]]:
    """A file that can be read more than once, even if `path` is a pipe, and its size."""
    with ExitStack() as stack:
        file: IO[bytes] = stack.enter_context(path.open("rb"))
        if not path.is_file():
            pipe, file = file, stack.enter_context(tempfile.TemporaryFile())
            while file.tell() <= limit and (chunk := pipe.read(MIB)):
                file.write(chunk)
        if (size := file.seek(0, os.SEEK_END)) > limit:
            raise TooLarge(f"{path} is over the limit of {limit // MIB} MiB. Use a smaller file.")
        file.seek(0)
        yield file, size


def read_json(path: Path, limit: int, mend: str, encoding: str | None) -> dict[str, Any]:
    """The object in a JSON file. `mend` says what the file should have been."""
    with opened(path, limit) as (file, _):
        text = decode(file.read(), encoding, str(path))
    try:
        document = parse_json(text, str(path))
    except (Malformed, Invalid) as error:
        raise Malformed(f"{error.detail} {mend}") from None
    if not isinstance(document, dict):
        raise Malformed(f"{path} is not a JSON object. {mend}")
    return document


def replace_file(path: Path, content: bytes) -> None:
    """A reader sees the old file or the new one, even after a crash. Its permissions and links to it are kept."""
    if path.exists() and not path.is_file():  # a device or a pipe, such as /dev/stdout
        path.write_bytes(content)
        return
    target = path.resolve()
    draft = target.with_name(f".hangtime-{os.urandom(6).hex()}.tmp")  # engines do not import hidden files
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, f"{error.strerror}, so it was left as it was", str(path)) from error
    finally:
        draft.unlink(missing_ok=True)
