"""Whatever a target returned, or a case stored, to an `Answer`."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from pydantic import ValidationError
from pydantic_core import PydanticSerializationError, to_json, to_jsonable_python

from pytest_lmunit.model.answer import Answer, as_output
from pytest_lmunit.model.errors import TargetError
from pytest_lmunit.model.suite import Case
from pytest_lmunit.targets.transcripts import unpack_transcript

_MAY_RETURN = "text, a mapping, a transcript or an Answer"


def stored_answer(case: Case) -> Answer:
    if case.turns:
        return Answer.of_turns([_stored_turn(number, turn) for number, turn in enumerate(case.turns, 1)])
    answer = case.response
    if not isinstance(answer, Answer):
        answer = Answer(answer, steps=case.steps, usage=case.usage, seconds=case.seconds)
    return _with_context(unpack_transcript(answer, case.asked), case)


def _stored_turn(number: int, turn: Case) -> Answer:
    try:
        return stored_answer(turn)
    except TargetError as error:
        raise TargetError(f"turn {number}: {error}") from None


def live_answer(returned: Any, case: Case, seconds: float) -> Answer:
    if returned is None:
        raise TargetError(f"the target returned None: it must return {_MAY_RETURN}")
    if hasattr(returned, "__next__") or hasattr(returned, "__anext__"):
        raise TargetError("the target returned a stream: join its parts, and return the whole text")
    if type(returned) is tuple:
        # Judged whole, the passages of `(response, passages)` would count as part of the response.
        raise TargetError("the target returned a tuple: to give passages too, return Answer(response, context)")
    try:
        answer = returned if isinstance(returned, Answer) else Answer(_as_data(as_output(returned)))
        # Whatever cannot be written to the report is refused here, where the case can take the blame.
        steps = answer.steps and tuple(_as_data(step) for step in answer.steps)
        answer = replace(answer, response=_as_data(answer.response), steps=steps)
        to_json(answer)
    except (PydanticSerializationError, ValidationError, ValueError) as error:
        cause = str(error).partition("\n")[0]
        message = f"what the target returned ({type(returned).__name__}) cannot be stored as JSON: {cause}"
        raise TargetError(f"{message}. It may return {_MAY_RETURN}") from None
    answer = unpack_transcript(answer, case.asked)
    return _with_context(answer if answer.seconds is not None else replace(answer, seconds=round(seconds, 4)), case)


def _as_data(value: Any) -> Any:
    """Dataclasses and pydantic models, such as an SDK's messages, become mappings."""
    return to_jsonable_python(dict(value) if isinstance(value, Mapping) else value)


def _with_context(answer: Answer, case: Case) -> Answer:
    return answer if answer.context is not None or case.context is None else replace(answer, context=case.context)
