"""Names of projects, profiles, channels and captures."""

import re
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
    mend = f" Try `{legal}`." if (legal := legal_name(text)) else ""
    raise Invalid.at(pointer, f"{text[:80]!r} is not a name. Use {RULE}.{mend}", code="invalid_name")


def legal_name(text: str) -> str:
    """The nearest name, as `boss-phase-2` is to "Boss (phase 2)". It is empty if the text has no letter or digit."""
    name = re.sub(r"\s+-\s+|\s+", "-", fold(text.strip()[: 4 * MAX_LENGTH]))
    if _is_name(name):
        return name
    spaced = "".join(each if _fits(each, "_.") else " " for each in re.sub("['\u2019]", "", name))
    return fold("-".join(spaced.split())).lstrip("-_.")[:MAX_LENGTH].rstrip("-")


def made_legal(text: str) -> str:
    """Raises Invalid where `legal_name` is empty."""
    return canonical(legal_name(text) or text)


def nearest(text: str) -> str:
    """A name made of any text, such as a file's. It is empty if the text has no letter or digit."""
    kept = "".join(character if _is_name(f"a{character}") else " " for character in fold(text[: 4 * MAX_LENGTH]))
    return "-".join(kept.split()).lstrip("-_.")[:MAX_LENGTH]


def _is_name(name: str) -> bool:
    return 0 < len(name) <= MAX_LENGTH and _fits(name[0]) and all(_fits(each, "-_.") for each in name)


def _fits(character: str, punctuation: str = "") -> bool:
    category = unicodedata.category(character)
    return category[0] in "LM" or category == "Nd" or character in punctuation
