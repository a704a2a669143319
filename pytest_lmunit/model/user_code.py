"""Finding a user's function by name, and showing its failures as the user's own."""

import importlib
import sys
import traceback
from collections.abc import Callable
from functools import reduce
from pathlib import Path
from typing import Any

_STANDARD_LIBRARY = Path(traceback.__file__).parent
_MACHINERY = (
    str(Path(__file__).parents[1]),
    "<frozen ",
    *(str(_STANDARD_LIBRARY / name) for name in ("asyncio", "concurrent", "importlib")),
)


def import_function(name: str, folder: Path) -> Callable[..., Any]:
    """Import `module:function`, looking beside the suite first and in the working folder last."""
    module, _, attribute = name.partition(":")
    if not module or not attribute:
        raise ImportError(f"{name!r} must be written as module:function")
    if str(folder) not in sys.path:
        sys.path.insert(0, str(folder))
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    function = reduce(getattr, attribute.split("."), importlib.import_module(module))
    if not callable(function):
        raise ImportError(f"{name} is not a function")
    return function


def user_traceback(error: BaseException) -> str:
    """The exception, then its traceback without our frames or those of the machinery that ran it."""
    summary = traceback.TracebackException.from_exception(error)
    summary.stack[:] = [frame for frame in summary.stack if not frame.filename.startswith(_MACHINERY)]
    headline = f"{type(error).__name__}: {error}".strip().removesuffix(":")
    return f"{headline}\n{''.join(summary.format()).rstrip()}" if summary.stack else headline
