"""Asking an LLM which of two responses it prefers, with the cache and the limits that any judgment has."""

from collections.abc import Sequence
from typing import NamedTuple

from pytest_lmunit.engine.ledger import LocalLedger
from pytest_lmunit.engine.options import RunOptions
from pytest_lmunit.engine.panel import Panel
from pytest_lmunit.judges import Progress, built_in_judge
from pytest_lmunit.judges.chat_judge import ChatJudge, Preference
from pytest_lmunit.model.errors import JudgeError
from pytest_lmunit.model.judgment import JudgeRequest, Judgment
from pytest_lmunit.model.report import JudgeResult
from pytest_lmunit.model.services import JudgeSpec

_SCORES = {"first": 5, "tie": 3, "second": 1}
_WINNERS: dict[float, str] = {score: winner for winner, score in _SCORES.items()}


class Showing(NamedTuple):
    """Two responses, in the order in which the judge sees them."""

    query: str
    first: str
    second: str
    criterion: str = ""
    reference: str = ""


class Preferences(NamedTuple):
    replies: list[Preference | JudgeError]
    judge: JudgeResult
    warnings: list[str]


class _PreferenceJudge:
    """Puts a preference in the shape of a judgment of the first response, which is what a panel deals in."""

    def __init__(self, chat: ChatJudge) -> None:
        self._chat = chat
        # Its own cache entries: the same request, put to the judge itself, is another question.
        self.identity = chat.identity.model_copy(update={"prompt_version": f"{chat.identity.prompt_version}-prefer"})
        self.concurrency, self.meter, self.admit, self.aclose = chat.concurrency, chat.meter, chat.admit, chat.aclose

    async def judge(self, request: JudgeRequest) -> Judgment:
        second, reference = request.context
        reply = await self._chat.prefer(request.query, request.response, second, request.test, reference)
        return Judgment(score=_SCORES[reply.winner], rationale=reply.rationale)


def ask_preferences(
    showings: Sequence[Showing], spec: JudgeSpec, options: RunOptions, progress: Progress
) -> Preferences:
    """`spec` names a chat model. Raises `JudgeError` if it cannot be made."""

    def find_judge(spec: JudgeSpec) -> _PreferenceJudge:
        chat = built_in_judge(spec, progress)
        assert isinstance(chat, ChatJudge)
        return _PreferenceJudge(chat)

    ledger = LocalLedger()
    panel = Panel(options, ledger, find_judge, progress)
    replies: list[Preference | JudgeError] = []
    try:
        seat = panel.seat(spec)
        requests = (JudgeRequest("criterion", s.query, s.first, s.criterion, (s.second, s.reference)) for s in showings)
        for asked in [panel.ask(seat, request) for request in requests]:
            progress("Comparing", len(replies), len(showings))
            try:
                judgment = panel.read(seat, asked)
                replies.append(Preference(winner=_WINNERS[judgment.score], rationale=judgment.rationale))
            except JudgeError as error:
                replies.append(error)
    finally:
        judges = panel.close()
        ledger.withdraw()
    return Preferences(replies, judges[0], list(panel.warnings))
