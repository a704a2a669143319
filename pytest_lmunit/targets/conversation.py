"""One attempt at a case, turn by turn, and what each unit test sees of it."""

import uuid
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from pytest_lmunit.model.answer import Answer
from pytest_lmunit.model.errors import TargetError
from pytest_lmunit.model.expectations import Criterion
from pytest_lmunit.model.suite import Case, UnitTest, as_messages, query_as_text, with_history
from pytest_lmunit.targets.answers import live_answer, stored_answer
from pytest_lmunit.targets.base import Prompt

WHOLE_CONVERSATION = "The response is a whole conversation. Judge only the assistant's part in it."


class Conversation:
    """The caller asks the target each of the `prompts`, and has it `take` the reply. A plain case has one."""

    def __init__(self, case: Case, variables: dict[str, Any]) -> None:
        self._case = case
        self._vars = case.vars | variables
        self._turns = case.turns or (case,)
        self._answers: list[Answer] = []

    def prompts(self) -> Iterator[Prompt]:
        session = uuid.uuid4().hex if self._case.turns else None
        history: list[dict[str, Any]] = []
        for turn in self._turns:
            if turn.response is None:
                yield Prompt(turn.query, turn.context or (), self._vars, history, session)
            else:
                self._answers.append(stored_answer(turn))
            if session:
                history = [*history, *as_messages([turn.query], [self._answers[-1].response])]

    def take(self, returned: Any, seconds: float) -> None:
        self._answers.append(live_answer(returned, self._turns[len(self._answers)], seconds))

    def answer(self) -> Answer:
        return Answer.of_turns(self._answers) if self._case.turns else self._answers[0]

    def blame(self, error: TargetError) -> TargetError:
        """Say in which turn the error arose."""
        if not self._case.turns:
            return error
        in_turn = TargetError(f"turn {len(self._answers) + 1}: {error}")
        in_turn.__cause__ = error.__cause__
        return in_turn


def seen_by(test: UnitTest, case: Case, answer: Answer) -> tuple[Case, Answer]:
    """The query and the answer that the unit test is about."""
    if not case.turns:
        return case, answer
    expectation = test.expectation
    queries, responses = (turn.query for turn in case.turns), (turn.response for turn in answer.turns)
    if test.turn:
        turn = case.turns[test.turn - 1]
        # The embedded judge cannot follow a dialogue: it would take an earlier turn's question for this one's.
        if expectation.judged and (expectation.own_judge or case.settings.judge).backend != "local":
            turn = replace(turn, query=with_history(queries, responses, test.turn))
        return turn, answer.turns[test.turn - 1]
    # Only a criterion reads both sides. A fact or a check would be met by what the user said.
    if isinstance(expectation, Criterion) and expectation.of == "response":
        chat = query_as_text(as_messages(queries, responses))
        return replace(case, query=WHOLE_CONVERSATION), replace(answer, response=chat)
    return case, answer
