"""Ids that pytest can select, and that stay the same when other cases come and go."""

import re
from typing import Any

from pytest_lmunit.model.digest import digest
from pytest_lmunit.model.suite import Query, query_as_text

_SLUG_LENGTH = 32
# `::` and brackets are pytest's own punctuation, and xdist takes `@` for a group.
_UNSELECTABLE = re.compile(r"::|[\[\]@\x00-\x1f\x7f]|:$")


def check_id(written: str) -> str | None:
    """What is wrong with an id, if anything."""
    if found := _UNSELECTABLE.search(written):
        return f"the id {written!r} holds {found[0]!r}, with which pytest could not select it"
    return None


def make_selectable(written: str) -> str:
    """For datasets, whose ids were written for some other tool."""
    return _UNSELECTABLE.sub("_", written)


def derive_id(query: Query, *distinguishing: Any) -> str:
    last = query if isinstance(query, str) else query_as_text([{**query[-1], "role": "user"}])
    words = "-".join(re.findall(r"[^\W_]+", last[: 4 * _SLUG_LENGTH].casefold()))
    slug = words if len(words) <= _SLUG_LENGTH else words[: _SLUG_LENGTH + 1].rsplit("-", 1)[0]
    return f"{slug or 'case'}-{digest(query, *distinguishing)[:8]}"
