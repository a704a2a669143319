"""People's labels. They are only ever compared with verdicts."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator

Vote = Literal["pass", "fail"] | float

_WORDS = {
    **dict.fromkeys(["pass", "passed", "true", "yes", "y", "correct", "right", "good"], "pass"),
    **dict.fromkeys(["fail", "failed", "false", "no", "n", "incorrect", "wrong", "bad"], "fail"),
}


def _read_vote(value: Any) -> Any:
    word = str(value).strip().removesuffix(".").casefold()
    if word in _WORDS:
        return _WORDS[word]
    # 0 is let through for columns of 0 and 1, which only the whole column can tell from ratings.
    if word.replace(".", "", 1).isdecimal() and float(word) <= 5:
        return float(word)
    raise ValueError(f"must be pass, fail or a rating from 1 to 5, not {value!r}")


def _read_votes(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [_read_vote(vote) for vote in value] or None
    return None if value is None else _read_vote(value)


Human = Annotated[Vote | list[Vote] | None, BeforeValidator(_read_votes)]
