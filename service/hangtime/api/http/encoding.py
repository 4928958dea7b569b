"""The name of an uploaded file's encoding."""

from marshmallow import ValidationError

from hangtime.errors import Invalid
from hangtime.formats.encodings import known_encoding
from hangtime.inputs.fields import Text


class Encoding(Text):
    """Loads as None when blank."""

    def __init__(self) -> None:
        help = "Of a text file, such as `windows-1252`. UTF-8 needs none, nor does a file with a byte-order mark."
        super().__init__(help, longest=40)

    def parse(self, text: str) -> str | None:
        try:
            return known_encoding(text) if text else None
        except Invalid as error:
            raise ValidationError(error.detail) from None
