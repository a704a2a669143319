"""What holds for a whole run, whatever its suites say."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal


@dataclass(frozen=True)
class RunOptions:
    root: Path = field(default_factory=Path.cwd)
    """The folder to which the report's paths are relative."""
    cache_dir: Path | None = None
    concurrency: int | None = None
    max_calls: int | None = None
    offline: bool = False
    unavailable: Literal["error", "skip"] = "error"
    vars: dict[str, str] = field(default_factory=dict)
    capture_output: bool = False
    """Whether to keep what user code prints with its case, rather than let it through."""
