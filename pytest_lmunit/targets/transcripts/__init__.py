"""An agent's transcript to its response, steps, plan and usage: entries -> messages -> answer."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain
from typing import Any

from pytest_lmunit.model.answer import Answer, Step, as_text
from pytest_lmunit.model.errors import TargetError
from pytest_lmunit.model.fields import as_data, read_collection
from pytest_lmunit.model.services import Tokens, read_usage, total_usage
from pytest_lmunit.targets.transcripts.formats import (
    Chat,
    OpenAIReply,
    ResponsesItem,
    format_of,
    is_graph_state,
    is_transcript,
    read_entry,
)
from pytest_lmunit.targets.transcripts.messages import Call, Entry, Message, Result, Unknown


def unpack_transcript(answer: Answer, asked: Sequence[str] = ()) -> Answer:
    """If the response is a transcript, give its final text as the response, with its steps, plan and usage.

    Only what follows the last of the queries `asked` counts: an agent with a memory returns its earlier turns too.
    What the answer already says is kept. A malformed transcript raises `TargetError`.
    """
    whole = read_collection(as_data(answer.response))
    items, state = _split(whole)
    if not is_transcript(items):
        return answer
    entries = []
    for number, item in enumerate(items, 1):
        with _blaming(number):
            entries.append(read_entry(item))
    start = _start_of_turn(entries, asked)
    reader = _Reader()
    for index, entry in enumerate(entries):
        if index == start:
            reader.forget()
        with _blaming(index + 1):
            for message in entry.messages:
                reader.take(message)
    # pydantic-ai's result is told by its index: a state of the user's own may mean anything by `output`.
    output = state.get("output" if "new_message_index" in state else "structured_response")
    # These replies have keys such as `status`, which a `field` must not find when the response lacks them.
    is_api_reply = not state and all(isinstance(format_of(item), Chat | OpenAIReply | ResponsesItem) for item in items)
    return replace(
        answer,
        response=reader.said if output is None else output,
        steps=tuple(reader.steps.values()) if answer.steps is None else answer.steps,
        plan=answer.plan or reader.plan,
        usage=answer.usage or _usage(entries[start:]) or read_usage(state.get("usage")),
        unread=reader.unread if answer.steps is None else None,
        transcript=None if is_api_reply else whole,
    )


def _split(whole: Any) -> tuple[list[Any], dict[str, Any]]:
    """The entries, and the mapping that holds them, such as a graph's state."""
    match whole:
        case {"value": dict(state), "interrupts": _}:  # LangGraph's `GraphOutput`.
            return _split(state)
        case [*_, last] if all(map(is_graph_state, whole)):  # Its state after each step.
            return _split(last)
        case {"messages": list(items)} if format_of(whole) is None or is_transcript(items):
            return items, whole
        case {"contents": [{"parts": _}, *_] as items}:
            return list(items), whole
    return whole if isinstance(whole, list) else [whole], {}


@contextmanager
def _blaming(number: int) -> Iterator[None]:
    try:
        yield
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        cause = (
            error if type(error) is ValueError else "it is not in OpenAI's or Anthropic's form, or another known one"
        )
        raise TargetError(f"cannot read entry {number} of the transcript: {cause}") from None


def _start_of_turn(entries: Sequence[Entry], asked: Sequence[str]) -> int:
    """Found query by query. Frameworks write user messages too, so the last of those may be within the turn."""
    said = [(index, m.text.strip()) for index, entry in enumerate(entries) for m in entry.messages if m.role == "user"]
    found, reached = None, -1
    for query in map(str.strip, asked):
        said = [(index, text) for index, text in said if index > reached]
        # A prompt template may have put more words around it.
        same, holding = (i for i, text in said if text == query), (i for i, text in said if query in text)
        found = next(chain(same, holding), None)
        reached = reached if found is None else found
    return found or 0


def _usage(entries: Sequence[Entry]) -> Tokens | None:
    """None if a call since the user last spoke came with no count: too low a sum would pass a budget."""
    for entry in reversed(entries):
        if not entry.usage and any(isinstance(part, Call) for message in entry.messages for part in message.parts):
            return None
        if any(message.role == "user" and message.text for message in entry.messages):
            break
    return total_usage(entry.usage for entry in entries)


class _Reader:
    def __init__(self) -> None:
        self._calls: list[Step] = []
        self._waiting: dict[Any, deque[int]] = defaultdict(deque)
        self._answered: dict[Any, int] = {}
        self.forget()

    def forget(self) -> None:
        """Start afresh, but for the calls that a result may still answer."""
        self.steps: dict[int, Step] = {}
        self.said: Any = ""
        """The assistant's last words, unless a tool call or the user came after them."""
        self.plan: str | None = None
        self.unread: str | None = None
        self._earlier: list[str] = []
        """What else it said since the user last spoke."""

    def take(self, message: Message) -> None:
        is_answer = message.role == "assistant" and message.kind != "commentary"
        if message.role == "user":
            self.said, self._earlier = "", []
        elif is_answer and message.text and message.kind == "whole":
            self._earlier.append(as_text(self.said))
            self.said = ""
        elif message.kind == "commentary":
            self._earlier.append(message.text)
        for part in message.parts:
            if isinstance(part, Call):
                self._take_call(part)
            elif isinstance(part, Result):
                self._take_result(part)
            elif isinstance(part, Unknown):
                self.unread = self.unread or f"the transcript has {part.what}, which is not known and may hide a call"
            elif is_answer and part:
                self.said += part

    def _take_call(self, call: Call) -> None:
        if not call.tool:
            raise ValueError("a tool call has no `name`")
        if not self.steps:
            self.plan = "\n".join(filter(None, [*self._earlier, as_text(self.said)])).strip() or None
        self.said = ""
        # Arguments that are not JSON stay text: they are the agent's fault, for a check to find.
        result = call.result or Result(call.id, None)
        step = Step(tool=call.tool, args=read_collection(call.args), output=result.output, failed=result.failed)
        if call.resumes and self._waiting[call.id]:
            self.steps[self._waiting[call.id].popleft()] = step
            return
        self._waiting[call.id].append(len(self._calls))
        self.steps[len(self._calls)] = step
        self._calls.append(step)

    def _take_result(self, result: Result) -> None:
        if self._waiting[result.id]:
            # Some servers give no ids, or the same one each turn, so results go to the calls in order.
            self._answered[result.id] = self._waiting[result.id].popleft()
        elif result.id not in self._answered:
            raise ValueError(f"a tool result answers no earlier call (its id is {result.id})")
        index = self._answered[result.id]
        if result.is_final:
            self.steps.pop(index, None)
            self.said = self._calls[index].args or {}
        else:
            self.steps[index] = self._calls[index].model_copy(update={"output": result.output, "failed": result.failed})
