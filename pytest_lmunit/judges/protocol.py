"""What the engine needs of a judge."""

from collections.abc import Awaitable
from typing import Protocol

from pytest_lmunit.model.judgment import JudgeIdentity, JudgeRequest, Judgment


class Judge(Protocol):
    """Scores one request at a time. Making one must be cheap: a fully cached run never calls it.

    A judge may also have:
    - `concurrency`: how many requests it takes at once, over all xdist workers unless it has `per_process = True`;
    - `admit(request)`: raises `JudgeUnavailableError` for what it cannot be asked, before a call is counted;
    - `meter`: a `Meter` of what it has spent;
    - `async aclose()`.
    """

    @property
    def identity(self) -> JudgeIdentity: ...

    def judge(self, request: JudgeRequest) -> Judgment | Awaitable[Judgment]:
        """Return the judgment, or raise `JudgeError`. A plain method runs on a thread, an async one on a loop."""
        ...
