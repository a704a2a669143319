"""Finding what a model finally said among its thinking, its quotations and its formatting."""

import json
import re
from typing import Any

from pytest_lmunit.llm.faults import BadReplyError

_DECODER = json.JSONDecoder(strict=False)
_THINKING = "think|thinking|thought"
_LANDMARK = re.compile(rf"""(?P<opens><(?:{_THINKING})>)|(?P<closes></(?:{_THINKING})>)|\{{\s*["'}}]""")
_LEADING_THOUGHTS = re.compile(rf"\A\s*<({_THINKING})>.*?(</\1>\s*|\Z)", re.DOTALL)
_FENCE = re.compile(r"\A```(json)?|```\Z")


def final_object(reply: str, key: str, material: str = "") -> dict[str, Any]:
    """The last JSON object outside the model's thinking that is not quoted from `material`. It must have `key`.

    When that one is broken, an earlier one never stands in for it: it may be a draft.
    """
    reply = _FENCE.sub("", reply.strip()).strip()
    final: dict[str, Any] | None = None
    is_thinking, position, end_of_objects = False, 0, 0
    while mark := _LANDMARK.search(reply, position):
        position = mark.end()
        if mark.lastgroup:
            is_thinking, final = mark.lastgroup == "opens", None
            continue
        try:
            found, position = _DECODER.raw_decode(reply, mark.start())
        except (ValueError, RecursionError):
            final = None
            continue
        source, end_of_objects = reply[mark.start() : position], position
        if source == reply or source not in material:
            final = found
    if final is None or is_thinking:
        raise BadReplyError("the reply does not end in a whole JSON object")
    if re.search(rf"\b{key}[\"'*]*\s*[:=]", reply[end_of_objects:], re.IGNORECASE):
        raise BadReplyError(f"the reply gives another `{key}` after its JSON object")
    final = {name.casefold(): value for name, value in final.items()}
    if final.get(key) is None:
        raise BadReplyError(f"the reply has no `{key}`")
    return final


def without_thinking(reply: str) -> str:
    return _LEADING_THOUGHTS.sub("", reply)


def text_of(value: Any) -> str | None:
    """A field that should hold text. Half a surrogate pair, which JSON can spell, could not be stored."""
    return value.strip().encode(errors="replace").decode() or None if isinstance(value, str) else None


def texts_of(value: Any) -> list[str]:
    return list(dict.fromkeys(filter(None, map(text_of, value if isinstance(value, list) else [value]))))
