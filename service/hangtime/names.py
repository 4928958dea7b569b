"""Names of projects, profiles, channels and captures."""

import unicodedata

from hangtime.errors import Invalid

MAX_LENGTH = 64
RULE = f"up to {MAX_LENGTH} letters, marks or digits, and after the first also `-`, `_` and `.`"


def fold(text: str) -> str:
    """The form in which names are stored and matched: lower case and NFC."""
    return unicodedata.normalize("NFC", text.lower())


def canonical(text: str, pointer: str = "") -> str:
    """`text` as a stored name. Raises Invalid, at `pointer`, when it cannot be one."""
    name = fold(text)
    if _is_name(name):
        return name
    hyphenated = "-".join(name.split())
    mend = f" Try `{hyphenated}`." if _is_name(hyphenated) else ""
    raise Invalid.at(pointer, f"{text[:80]!r} is not a name. Use {RULE}.{mend}", code="invalid_name")


def _is_name(name: str) -> bool:
    return 0 < len(name) <= MAX_LENGTH and all(
        unicodedata.category(character)[0] in "LM"
        or unicodedata.category(character) == "Nd"
        or (position > 0 and character in "-_.")
        for position, character in enumerate(name)
    )
