"""An OTLP JSON export of OpenTelemetry's GenAI spans. Each trace is a case."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass
from typing import Any

from pytest_lmunit.model.answer import as_text
from pytest_lmunit.model.errors import Location, SuiteError
from pytest_lmunit.model.fields import read_collection
from pytest_lmunit.suites.datasets.formats.base import Format
from pytest_lmunit.suites.datasets.table import Row, Table

Message = dict[str, Any]

_OPERATIONS = {
    **dict.fromkeys(("chat", "generate_content", "text_completion"), "model"),
    **dict.fromkeys(("invoke_agent", "invoke_workflow"), "agent"),
    "execute_tool": "tool",
}
_ERROR_STATUS = (2, "STATUS_CODE_ERROR")
_COUNTS = {"input": "input_tokens", "cached_input": "cache_read.input_tokens", "output": "output_tokens"}
_NO_CONTENT = (
    "has no `gen_ai.{}.messages`: record the messages on the spans, "
    "such as with OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT=SPAN_ONLY"
)


@dataclass
class _Span:
    id: str
    parent: str | None
    start: int
    end: int
    failed: bool
    attributes: dict[str, Any]
    location: Location
    in_tool: bool = False
    """Whether a tool made it, as when the tool is another agent."""
    in_model: bool = False
    """Whether it records a model call again, as when both a framework and its client are instrumented."""

    @property
    def kind(self) -> str | None:
        return _OPERATIONS.get(self.attributes.get("gen_ai.operation.name", ""))

    def messages(self, direction: str) -> list[Message]:
        messages = read_collection(self.attributes.get(f"gen_ai.{direction}.messages", []))
        if not isinstance(messages, list):
            raise ValueError(f"has `gen_ai.{direction}.messages` that are not a JSON list: they may have been cut off")
        # Further output messages are alternatives to the first.
        return messages[:1] if direction == "output" else messages


class Otlp(Format):
    def __init__(self, table: Table) -> None:
        traces: dict[str, dict[str, _Span]] = defaultdict(dict)
        for row in table.rows:
            try:
                for trace_id, span in _spans(row):
                    traces[trace_id][span.id] = span
            except (AttributeError, LookupError, TypeError, ValueError):
                raise SuiteError.at(row.location, "this is not an export of spans in OTLP's JSON form") from None
        rows = [case for trace_id, spans in traces.items() if (case := _as_row(trace_id, spans))]
        if not rows:
            raise SuiteError.at(table.location, "no span has the `gen_ai.operation.name` of a model call or an agent")
        super().__init__(Table(table.location, ["id", "query", "response", "seconds", "usage", "fault"], rows))
        self.converts = {"fault"}

    @staticmethod
    def fits(names: Set[str]) -> bool:
        return "resource_spans" in names

    def complete(self, case: dict[str, Any], values: Mapping[str, Any], location: Location) -> None:
        if "fault" in values:
            raise SuiteError.at(location, values["fault"])


def _spans(row: Row) -> Iterator[tuple[str, _Span]]:
    # A collector may write its metrics and logs to the same file.
    for resource in row.data.get("resourceSpans", ()):
        for span in (span for scope in resource.get("scopeSpans", ()) for span in scope.get("spans", ())):
            # The conventions let the messages stand on an event of the span instead.
            pairs = [pair for owner in (*span.get("events", ()), span) for pair in owner.get("attributes", ())]
            times = int(span["startTimeUnixNano"]), int(span["endTimeUnixNano"])
            failed = span.get("status", {}).get("code") in _ERROR_STATUS
            location = Location(row.location.path, getattr(span, "line", row.location.line))
            parent = span.get("parentSpanId")
            yield str(span["traceId"]), _Span(span["spanId"], parent, *times, failed, _mapping(pairs), location)


def _mapping(pairs: list[dict[str, Any]]) -> dict[str, Any]:
    return {pair["key"]: _value(pair.get("value", {})) for pair in pairs}


def _value(typed: dict[str, Any]) -> Any:
    """An `AnyValue`, whose only key names its type."""
    for kind, value in typed.items():
        if kind == "arrayValue":
            return [_value(item) for item in value.get("values", ())]
        if kind == "kvlistValue":
            return _mapping(value.get("values", ()))
        return int(value) if kind == "intValue" else value
    return None


def _as_row(trace_id: str, by_id: dict[str, _Span]) -> Row | None:
    spans = [span for span in _in_order(by_id) if span.kind and not (span.kind == "model" and span.in_model)]
    speakers = [span for span in spans if span.kind != "tool" and not span.in_tool]
    if not speakers:
        return None
    data: dict[str, Any] = {"id": trace_id}
    try:
        data["query"], data["response"] = _query(speakers), _transcript(spans, speakers)
        data["seconds"] = round((max(span.end for span in spans) - spans[0].start) / 1e9, 4)
        data["usage"] = _usage([span for span in spans if span.kind == "model"] or speakers[:1])
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        cause = error if type(error) is ValueError else "has messages that do not follow the GenAI conventions"
        data["fault"] = f"the trace {trace_id} {cause}"
    return Row(data, speakers[0].location)


def _in_order(by_id: dict[str, _Span]) -> list[_Span]:
    """By their start, each marked with what it lies within."""
    children = defaultdict(list)
    for span in by_id.values():
        children[span.parent if span.parent in by_id else None].append(span)
    reached = children[None]
    for span in reached:  # It grows as it is read.
        for child in children[span.id]:
            child.in_tool = span.in_tool or span.kind == "tool"
            child.in_model = span.kind == "model" or (span.in_model and span.kind is None)
            reached.append(child)
    return sorted(reached, key=lambda span: span.start)


def _query(speakers: list[_Span]) -> str | list[Message]:
    """What had been said when the trace began. The system prompt belongs to the system under test."""
    given = next((messages for span in speakers if (messages := span.messages("input"))), None)
    if given is None:
        raise ValueError(_NO_CONTENT.format("input"))
    said = [{"role": m["role"], "content": _text(m)} for m in given if m["role"] in ("user", "assistant") and _text(m)]
    if not said:
        raise ValueError("has no text from the user")
    return said[0]["content"] if len(said) == 1 else said


def _text(message: Message) -> str:
    return "\n".join(as_text(part["content"]) for part in message["parts"] if part["type"] == "text")


def _transcript(spans: list[_Span], speakers: list[_Span]) -> list[Message]:
    """The models' output and the tools' results, in order. A call may be recorded by either, or by both."""
    messages: list[Message] = []
    unanswered: list[dict[str, Any]] = []
    unexecuted: list[dict[str, Any]] = []

    def answer(call: dict[str, Any], result: dict[str, Any]) -> None:
        if call in unanswered:
            unanswered.remove(call)
        messages.append({"role": "tool", "parts": [result | {"type": "tool_call_response", "id": call.get("id")}]})

    for span in spans:
        if span.kind == "tool":
            name, call_id = span.attributes["gen_ai.tool.name"], span.attributes.get("gen_ai.tool.call.id")
            call = next((c for c in unexecuted if c["name"] == name and call_id in (c.get("id"), None)), None)
            if call is None:
                arguments = span.attributes.get("gen_ai.tool.call.arguments")
                call = {"type": "tool_call", "id": call_id or span.id, "name": name, "arguments": arguments}
                messages.append({"role": "assistant", "parts": [call]})
            else:
                unexecuted.remove(call)
            if span.failed or "gen_ai.tool.call.result" in span.attributes:
                answer(call, {"response": span.attributes.get("gen_ai.tool.call.result"), "is_error": span.failed})
        elif span.kind == "model":
            parts = (part for message in span.messages("input") for part in message["parts"])
            results = {part.get("id"): part for part in parts if part["type"] == "tool_call_response"}
            for call in [call for call in unanswered if call.get("id") in results]:
                answer(call, results[call.get("id")])
            for message in span.messages("output"):
                kept = [part for part in message["parts"] if not (span.in_tool and part["type"] == "text")]
                calls = [part for part in kept if part["type"] == "tool_call"]
                unanswered += calls
                unexecuted += calls
                messages.append({"role": "assistant", "parts": kept, "content": ""})
    return [*messages, *_ending(speakers, messages)]


def _ending(speakers: list[_Span], so_far: list[Message]) -> list[Message]:
    """The agent's own record of its answer beats the last model call, which may be a guardrail's."""
    agent = next((span for span in speakers if span.kind == "agent"), None)
    last = max((span for span in speakers if span.kind == "model"), key=lambda span: span.end, default=speakers[0])
    # A message from the user ends a turn, so that nothing said before it is taken for the response.
    fresh = [{"role": "user", "content": ""}]
    if agent and (output := agent.messages("output")):
        seen = {part.get("id") for message in so_far for part in message["parts"]}
        parts = [part for part in output[0]["parts"] if part["type"] != "tool_call" or part.get("id") not in seen]
        return [*fresh, {"role": "assistant", "parts": parts, "content": ""}]
    if agent and "final_result" in agent.attributes:  # As pydantic-ai names it.
        return [*fresh, {"role": "assistant", "content": agent.attributes["final_result"]}]
    if last.failed or (agent and agent.failed):
        return [*fresh, {"role": "assistant", "content": ""}]
    if not last.messages("output"):
        raise ValueError(_NO_CONTENT.format("output"))
    return []


def _usage(spans: list[_Span]) -> dict[str, int] | None:
    """None unless every call that succeeded has its count."""
    if not all(span.failed or "gen_ai.usage.input_tokens" in span.attributes for span in spans):
        return None
    counts = {key: sum(s.attributes.get(f"gen_ai.usage.{name}", 0) for s in spans) for key, name in _COUNTS.items()}
    return counts if any(counts.values()) else None
