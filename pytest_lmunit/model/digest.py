import hashlib
import json
from typing import Any

from pydantic_core import to_jsonable_python


def digest(*values: Any) -> str:
    """A hash that is the same on every run, machine and release: ids, caches and baselines rest on it."""
    text = json.dumps(values, sort_keys=True, default=lambda value: to_jsonable_python(value, fallback=str))
    return hashlib.sha256(text.encode()).hexdigest()
