"""`{var: NAME}`: a reference that is replaced as a whole value, so that no text is ever a template."""

from collections.abc import Callable, Iterator
from typing import Any


def var_names(value: Any) -> Iterator[str]:
    if (name := _var_name(value)) is not None:
        yield name
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from var_names(item)


def bind_vars(value: Any, look_up: Callable[[str], Any]) -> Any:
    if (name := _var_name(value)) is not None:
        return look_up(name)
    if isinstance(value, dict):
        return {key: bind_vars(item, look_up) for key, item in value.items()}
    return [bind_vars(item, look_up) for item in value] if isinstance(value, list) else value


def _var_name(value: Any) -> str | None:
    is_reference = isinstance(value, dict) and len(value) == 1 and isinstance(value.get("var"), str)
    return value["var"] if is_reference else None
