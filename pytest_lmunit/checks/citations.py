import re
from collections.abc import Sequence
from typing import Any, Literal, Self

from pydantic import model_validator

from pytest_lmunit.checks.base import OutputCheck, clip
from pytest_lmunit.model.answer import Answer, as_text
from pytest_lmunit.model.errors import CheckError
from pytest_lmunit.model.fields import FieldError
from pytest_lmunit.model.judgment import JudgeRequest, Judgment
from pytest_lmunit.model.sentences import claims, without_markup
from pytest_lmunit.model.services import JudgeSpec
from pytest_lmunit.model.suite import Case

# Code comes first, so that the brackets in it are passed over.
_MARK = re.compile(r"```[^`]*```|`[^`\n]*`| ?[\[【]\^?(?P<ids>[^\[\]【】\n]{1,200})[\]】](?P<link>\([^()\s]{1,500}\))?")
_PREFIX = re.compile(r"^(?:sources?|doc|document|passage|ref)(?:: ?| )", re.IGNORECASE)
_RANGE = re.compile(r"(\d{1,3}) ?[-–] ?(\d{1,3})")
_NOT_IDS = {"x", "sic"}
_SOURCE_LIST = re.compile(r"^[#* ]*(?:sources?|references?)(?:\**:|[* \r]*$)", re.IGNORECASE | re.MULTILINE)
_STAND_IN = re.compile(r" ?\[#(\d+)\]")


class Citations(OutputCheck):
    """The answer cites passages, as in `[1]` or `[refund-policy]`, and each is among those of the context."""

    key = "citations"
    needs_every_request = True
    citations: Literal[True]
    supported: bool = False
    """Also have the judge check each claim against the passages that it cites."""
    judge: JudgeSpec | None = None
    """The judge of this test alone. It beats every other setting."""

    @model_validator(mode="after")
    def _judge_has_work(self) -> Self:
        if self.judge and not self.supported:
            raise ValueError("`judge` does nothing here without `supported: true`")
        return self

    @property
    def judged(self) -> bool:
        return self.supported

    @property
    def own_judge(self) -> JudgeSpec | None:
        return self.judge

    def summary(self) -> str:
        return f"every cited passage exists{' and backs its claim' if self.supported else ''}"

    @property
    def expected(self) -> str:
        return "citations of passages that back their claims" if self.supported else "citations of given passages"

    def requests(self, case: Case, answer: Answer) -> list[JudgeRequest]:
        if not self.supported:
            return []
        passages = _passages_by_id(answer)
        try:
            value = self.subject(answer)
        except FieldError:
            return []
        if not isinstance(value, str):
            raise CheckError("`supported` needs text with citation marks: point `field` at it")
        if not set(_cited(value, passages)) <= passages.keys():
            return []
        return [
            JudgeRequest("grounded", case.query_text, claim, context=tuple(passages[i] for i in ids), of=self.of)
            for claim, ids in _cited_claims(value, passages)
        ]

    def assess(self, case: Case, answer: Answer, judgments: Sequence[Judgment]) -> Judgment:
        if not judgments:
            return super().assess(case, answer, judgments)
        cited = _cited_claims(self.subject(answer), _passages_by_id(answer))
        weak = [
            f"{claim} [{', '.join(ids)}]"
            for (claim, ids), judgment in zip(cited, judgments, strict=True)
            if judgment.score < self.met_at
        ]
        weakest = min(judgments, key=lambda judgment: judgment.score)
        return weakest.model_copy(update={"unsupported": tuple(weak)})

    def check(self, value: Any, case: Case, answer: Answer) -> Judgment:
        passages = _passages_by_id(answer)
        cited = list(dict.fromkeys(_cited(value, passages)))
        if unknown := [name for name in cited if name not in passages]:
            return self.outcome(False, f"{_listed(unknown)}, but the passages are {_listed(list(passages)) or 'none'}")
        if cited and not self.supported:
            return self.outcome(True, _listed(cited))
        if isinstance(value, str) and value.strip() and not claims(value):
            return self.outcome(True, "no claim that needs a citation")
        return self.outcome(False, "no claim with a citation" if cited else "no citation")


def _passages_by_id(answer: Answer) -> dict[str, str]:
    if answer.context is None:
        raise CheckError("`citations` needs context: give the case some, or return Answer(response, context)")
    if any(turn.context != answer.context for turn in answer.turns):
        raise CheckError("each turn cites passages of its own: put `citations` on the turns, not on the whole")
    texts: dict[str, list[str]] = {}
    for position, passage in enumerate(answer.context, 1):
        if passage.text.strip():
            # The chunks of one document often share its id.
            texts.setdefault(passage.id or str(position), []).append(passage.text)
    return {name: "\n\n".join(chunks) for name, chunks in texts.items()}


def _cited(value: Any, passages: dict[str, str]) -> list[str]:
    if isinstance(value, dict):
        raise CheckError("`citations` needs text or a list of ids: point `field` at one")
    if isinstance(value, list):
        return [as_text(item.get("id", item) if isinstance(item, dict) else item).strip("[]") for item in value]
    return [name for mark in _MARK.finditer(as_text(value)) for name in _ids_in(mark, passages)]


def _ids_in(mark: re.Match[str], passages: dict[str, str]) -> list[str]:
    """Nothing, if the brackets hold something other than a citation."""
    inside = (mark["ids"] or "").strip()
    ids = []
    for part in [inside] if inside in passages else map(str.strip, re.split("[,;]", inside)):
        name = part if part in passages else _PREFIX.sub("", part)
        span = _RANGE.fullmatch(name)
        if name in passages or name.isdecimal():
            ids.append(name)
        elif span and int(span[1]) < int(span[2]):
            ids += map(str, range(int(span[1]), int(span[2]) + 1))
        elif re.fullmatch(r"\w\S*", name) and name.casefold() not in _NOT_IDS and not mark["link"]:
            ids.append(name)
        elif not ids:
            return []
    return ids


def _cited_claims(text: str, passages: dict[str, str]) -> list[tuple[str, list[str]]]:
    """Each claim that cites something, without its marks, and the ids that it cites."""
    marks: list[list[str]] = []

    def stand_in(mark: re.Match[str]) -> str:
        # An id may hold spaces or full stops, at which the sentence would be split.
        marks.append(_ids_in(mark, passages))
        return f" [#{len(marks) - 1}]" if marks[-1] else mark[0]

    body = _SOURCE_LIST.split(text.replace("[#", "[ #"), maxsplit=1)[0]
    cited = []
    for claim in claims(_MARK.sub(stand_in, body)):
        ids = list(dict.fromkeys(name for index in _STAND_IN.findall(claim) for name in marks[int(index)]))
        words = without_markup(_STAND_IN.sub("", claim))
        if ids and words:
            cited.append((words, ids))
    return cited


def _listed(ids: list[str]) -> str:
    return clip(" ".join(f"[{name}]" for name in ids))
