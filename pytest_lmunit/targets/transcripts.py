"""Reading an agent's transcript: OpenAI's chat messages and Responses items, and Anthropic's messages."""

from collections import defaultdict, deque
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from pytest_lmunit.model.answer import Answer, Step, as_text
from pytest_lmunit.model.base import as_list
from pytest_lmunit.model.errors import TargetError
from pytest_lmunit.model.fields import as_data, read_collection
from pytest_lmunit.model.services import Tokens, read_usage

_ROLES = ("system", "developer", "user", "assistant", "tool", "function")
_TEXT_PARTS = ("text", "output_text", "input_text", "refusal")
# Where each kind of call keeps what it was given. Those from `action` on belong to the Responses API's own tools.
_ARGUMENTS = ("arguments", "input", "args", "action", "actions", "operation", "queries", "code")
_RESULTS = ("output", "content", "results", "outputs", "error")


def unpack_transcript(answer: Answer) -> Answer:
    """If the response is a transcript, give its final text as the response, with its steps, plan and usage.

    What the answer already says of these is kept. A malformed transcript raises `TargetError`.
    """
    entries = _entries(answer.response)
    if not any(map(_is_agents_turn, entries)):
        return answer
    reader = _Reader()
    for number, entry in enumerate(entries, 1):
        try:
            reader.take(entry)
        except (AttributeError, TypeError, ValueError) as error:
            cause = error if type(error) is ValueError else "it is not in OpenAI's or Anthropic's form"
            raise TargetError(f"cannot read entry {number} of the transcript: {cause}") from None
    return replace(
        answer,
        response=reader.said,
        steps=tuple(reader.steps) if answer.steps is None else answer.steps,
        plan=answer.plan or reader.plan,
        usage=answer.usage or reader.usage,
    )


def _entries(response: Any) -> list[Any]:
    response = read_collection(as_data(response))
    if isinstance(response, dict) and isinstance(response.get("messages"), list):
        response = response["messages"]
    return response if isinstance(response, list) else [response]


def _is_agents_turn(entry: Any) -> bool:
    """Strict, because structured output may well have a `role` or a `type` of its own."""
    if not isinstance(entry, dict):
        return False
    is_message = entry.get("role") == "assistant" and bool({"content", "tool_calls", "function_call"} & entry.keys())
    is_call = entry.get("type") in ("function_call", "custom_tool_call") and "call_id" in entry
    return is_message or is_call or _inner_entries(entry) is not None


def _inner_entries(reply: dict[str, Any]) -> list[Any] | None:
    """The messages or items in a whole reply of OpenAI's."""
    if reply.get("object") == "chat.completion" and isinstance(reply.get("choices"), list):
        return [choice.get("message") for choice in reply["choices"][:1] if isinstance(choice, dict)]
    return reply["output"] if reply.get("object") == "response" and isinstance(reply.get("output"), list) else None


class _Reader:
    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.said = ""
        """The assistant's last words, unless a tool call or the user came after them."""
        self.plan: str | None = None
        self.usage: Tokens | None = None
        self._earlier: list[str] = []
        """What else it said since the user last spoke."""
        self._waiting: dict[Any, deque[int]] = defaultdict(deque)
        self._answered: dict[Any, int] = {}

    def take(self, entry: Any) -> None:
        if usage := read_usage(entry.get("usage")):
            self.usage = (self.usage or Tokens()) + usage
        if (inner := _inner_entries(entry)) is not None:
            for item in inner:
                self.take(item)
        elif entry.get("role") in ("tool", "function"):
            self._take_result(entry)
        elif entry.get("role") in _ROLES:
            self._take_message(entry)
        elif "type" in entry and "role" not in entry:
            self._take_part(entry)
        else:
            raise ValueError(f"it needs a `type`, or a `role` among {', '.join(_ROLES)}")

    def _take_message(self, message: dict[str, Any]) -> None:
        role, parts = message["role"], list(_parts(message.get("content") or message.get("refusal")))
        is_answer = role == "assistant" and message.get("phase") != "commentary"
        if role == "user":
            self.said, self._earlier = "", []
        elif is_answer and any(map(_text, parts)):
            self._earlier.append(self.said)
            self.said = ""
        elif role == "assistant":
            self._earlier.append("".join(map(_text, parts)))
        for part in parts:
            if is_answer:
                self.said += _text(part)
            self._take_part(part)
        for call in message.get("tool_calls") or ():
            self._take_call({"id": call.get("id"), **(call.get("function") or call.get("custom") or call)})
        if message.get("function_call"):
            self._take_call(message["function_call"])

    def _take_part(self, part: dict[str, Any]) -> None:
        """A Responses item or an Anthropic block. Reasoning, images and the like are passed over."""
        kind = part.get("type") or ""
        if kind.endswith(("tool_use", "_call")):
            self._take_call(part)
        elif kind.endswith(("tool_result", "_call_output", "tool_search_output")):
            self._take_result(part)

    def _take_call(self, call: dict[str, Any]) -> None:
        kind = call.get("type") or ""
        is_built_in = kind.endswith("_call") and kind not in ("function_call", "custom_tool_call", "mcp_call")
        tool = call.get("name") or (is_built_in and kind.removesuffix("_call"))
        if not tool:
            raise ValueError("a tool call has no `name`")
        if not self.steps:
            self.plan = "\n".join(filter(None, [*self._earlier, self.said])).strip() or None
        self.said = ""
        self._waiting[call.get("call_id") or call.get("id")].append(len(self.steps))
        # Arguments that are not JSON stay text: they are the agent's fault, for a check to find.
        args = read_collection(_first(call, _ARGUMENTS))
        self.steps.append(Step(tool=tool, args=args, output=_output(call), failed=_failed(call)))

    def _take_result(self, result: dict[str, Any]) -> None:
        call_id = _first(result, ("tool_call_id", "tool_use_id", "call_id"))
        if result.get("type") == "local_shell_call_output":
            call_id = call_id or result.get("id")
        if self._waiting[call_id]:
            # Some servers give no ids, or the same one each turn, so results go to the calls in order.
            self._answered[call_id] = self._waiting[call_id].popleft()
        elif call_id not in self._answered:
            raise ValueError(f"a tool result answers no earlier call (its id is {call_id})")
        index = self._answered[call_id]
        self.steps[index] = self.steps[index].model_copy(update={"output": _output(result), "failed": _failed(result)})


def _parts(content: Any) -> Iterator[dict[str, Any]]:
    for part in as_list(content):
        yield part if isinstance(part, dict) and "type" in part else {"type": "text", "text": as_text(part)}


def _text(part: dict[str, Any]) -> str:
    return as_text(_first(part, ("text", "refusal")) or "") if part["type"] in _TEXT_PARTS else ""


def _output(result: dict[str, Any]) -> Any:
    output = _first(result, _RESULTS)
    parts = output if isinstance(output, list) else []
    is_text = bool(parts) and all(isinstance(part, dict) and part.get("type") in _TEXT_PARTS for part in parts)
    return "\n".join(map(_text, parts)) if is_text else output


def _failed(result: dict[str, Any]) -> bool:
    content = result.get("content")
    is_server_error = isinstance(content, dict) and str(content.get("type")).endswith("_tool_result_error")
    return bool(result.get("is_error") or result.get("error") or result.get("status") == "failed" or is_server_error)


def _first(mapping: dict[str, Any], keys: tuple[str, ...]) -> Any:
    return next((mapping[key] for key in keys if mapping.get(key) is not None), None)
