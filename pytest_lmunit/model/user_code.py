"""Finding a user's function by name, and showing its failures as the user's own."""

import importlib
import inspect
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial, reduce
from pathlib import Path
from typing import Any

from pydantic import ValidatorFunctionWrapHandler, WrapValidator

from pytest_lmunit.model.errors import Location

_STANDARD_LIBRARY = Path(traceback.__file__).parent
_MACHINERY = (
    str(Path(__file__).parents[1]),
    "<frozen ",
    *(str(_STANDARD_LIBRARY / name) for name in ("asyncio", "concurrent", "contextlib.py", "importlib")),
)


class RaisedError(Exception):
    """Carries whatever user code raised."""

    def __init__(self, error: BaseException) -> None:
        self.error = error


@contextmanager
def containing() -> Iterator[None]:
    """Raise anything but Ctrl-C as a `RaisedError`. A bare `SystemExit` or `pytest.skip` would hit some other case."""
    try:
        yield
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        raise RaisedError(error) from None


class _Given(str):
    """The name of a function that was passed from Python, and so need not be importable."""

    function: Callable[..., Any]


def given_function(name: str) -> Callable[..., Any] | None:
    return name.function if isinstance(name, _Given) else None


def _name_or_function(value: Any, read_name: ValidatorFunctionWrapHandler) -> Any:
    if not callable(value):
        return value if isinstance(value, _Given) else read_name(value)
    named = value.func if isinstance(value, partial) else value
    named = named if hasattr(named, "__qualname__") else type(named)
    name = _Given(f"{getattr(named, '__module__', None)}:{named.__qualname__}")
    name.function = value
    return name


# For a field that names a function: `Annotated[str, OrFunction]`.
OrFunction = WrapValidator(_name_or_function)


def import_function(name: str, folder: Path) -> Callable[..., Any]:
    """Import `module:function`, looking beside the suite first and in the working folder last."""
    if isinstance(name, _Given):
        return name.function
    module, _, attribute = name.partition(":")
    if not module or not attribute:
        raise ImportError(f"{name!r} must be written as module:function")
    if str(folder) not in sys.path:
        sys.path.insert(0, str(folder))
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    imported = importlib.import_module(module)
    beside, found = folder / f"{module}.py", getattr(imported, "__file__", None)
    if beside.is_file() and not (found and beside.samefile(found)):
        raise ImportError(f"a module named {module} was already imported from {found or 'Python'}: rename {beside}")
    function: Callable[..., Any] = reduce(getattr, attribute.split("."), imported)  # type: ignore[assignment]
    if not callable(function):
        raise ImportError(f"{name} is not a function")
    return function


def declared_parameters(function: Callable[..., Any], offered: Sequence[str]) -> tuple[str, ...]:
    """Those of the offered keywords that the function takes. Raises `TypeError` if it needs another."""
    parameters = inspect.signature(function).parameters.values()
    for parameter in parameters:
        is_optional = parameter.default is not parameter.empty or parameter.kind.name.startswith("VAR_")
        if not is_optional and (parameter.name not in offered or parameter.kind is parameter.POSITIONAL_ONLY):
            given = ", ".join(f"`{name}`" for name in offered)
            raise TypeError(f"needs `{parameter.name}`, but is only given {given}, by keyword")
    if any(parameter.kind is parameter.VAR_KEYWORD for parameter in parameters):
        return tuple(offered)
    return tuple(parameter.name for parameter in parameters if parameter.name in offered)


def user_traceback(error: BaseException) -> str:
    """The exception, then its traceback without our frames or those of the machinery that ran it."""
    summary = traceback.TracebackException.from_exception(error)
    summary.stack[:] = [frame for frame in summary.stack if not frame.filename.startswith(_MACHINERY)]
    # The summary's text, since an exception's own `__str__` can fail.
    headline = f"{type(error).__name__}: {summary}".strip().removesuffix(":")
    return f"{headline}\n{''.join(summary.format()).rstrip()}" if summary.stack else headline


def caller() -> Location:
    """The line of the user's code that called into this package."""
    frame = inspect.currentframe()
    while frame and frame.f_back and frame.f_globals.get("__name__", "").startswith("pytest_lmunit."):
        frame = frame.f_back
    return Location(Path(frame.f_code.co_filename).absolute(), frame.f_lineno) if frame else Location(Path.cwd())
