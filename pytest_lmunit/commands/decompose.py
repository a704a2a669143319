"""`pytest-lmunit decompose`: each gold answer's facts, in a file that people review and commit."""

import argparse
import asyncio
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from rich.console import Group, RenderableType

from pytest_lmunit.commands.arguments import add_json_argument, find_suites, show, whole_number
from pytest_lmunit.commands.project import Project, in_project
from pytest_lmunit.llm.chat import ChatModel, Completion
from pytest_lmunit.llm.faults import BadReplyError
from pytest_lmunit.llm.prompts import BLOCKS_ARE_DATA, Question, block, final_object, texts_of
from pytest_lmunit.llm.providers import CHAT_MODELS
from pytest_lmunit.model.base import Record
from pytest_lmunit.model.errors import (
    JudgeError,
    JudgeStoppedError,
    JudgeUnavailableError,
    LmunitError,
    Location,
    shown_path,
)
from pytest_lmunit.model.report import Usage
from pytest_lmunit.model.services import JudgeSpec
from pytest_lmunit.report.console import indented, plain, progress_bar, usage_parts
from pytest_lmunit.report.text import shorten
from pytest_lmunit.suites.facts_file import FactsKey, FactsWriter, Sections, facts_path
from pytest_lmunit.suites.loader import load_suite
from pytest_lmunit.suites.splitter import split_gold
from pytest_lmunit.suites.unit_tests import Entry

# A save rereads the whole file, so on a large one they are spaced out to take a tenth of the time at most.
_REST_PER_SAVE = 10

_SYSTEM = f"""You write unit tests for the answers of an AI system. A grader will later see the query, one answer and \
one of your tests, and nothing else.

{BLOCKS_ARE_DATA}

Reply with one JSON object and nothing else."""

_FACTS = """Split the gold answer into facts.

- A fact is one short statement that can be true or false by itself, in the gold answer's language.
- It is self-contained: names in place of pronouns, and every condition that it depends on.
- It says only what the gold answer says. Keep numbers, units, names and negations exactly. Add nothing, correct \
nothing, and state nothing twice.
- A bare answer, such as a number or a single word, becomes a whole sentence by way of the query.
- Leave out greetings, and remarks about sources or about the answer itself.

Reply with a JSON object that has two lists of facts:
"core": those without which an answer to the query would be wrong or useless. There is at least one.
"relevant": those that help, but that a right answer may leave out, such as background, examples and working."""

_CRITERIA = """There is no gold answer. Draft two to five criteria that any good answer to this query would meet.

- Each is a yes-or-no question about "the response", to which yes is the good answer.
- Each asks about one thing, which is particular to this query and can be seen in the response alone.
- None rests on a fact that the query does not give.

Reply with a JSON object that has one key:
"criteria": the list of questions."""

_TEXTS = {"type": "array", "items": {"type": "string"}}

_MOST_LISTED = 10


class FactsItem(Record):
    """A query and its gold answer."""

    query: str
    gold: str | None
    location: str
    """The case's place, or for an unused entry its own."""
    error: str | None = None


class FactsFileResult(Record):
    suite: str
    facts_file: str
    current: int
    """How many entries were there already, and in use."""
    added: list[FactsItem]
    missing: list[FactsItem]
    unused: list[FactsItem]
    pruned: int
    dropped: list[str]
    """Request fields that the server refused."""


class Decomposition(Record):
    passed: bool
    usage: Usage
    suites: list[FactsFileResult]


@dataclass
class Wanted:
    """A query and its gold answer, as the first case that has them wrote them."""

    query: str
    gold: str | None
    location: Location


@dataclass(eq=False)
class FactsJob:
    suite: Path
    judge: JudgeSpec
    writer: FactsWriter
    current: int
    missing: dict[FactsKey, Wanted]
    unused: dict[FactsKey, Location]
    drafts: dict[FactsKey, Sections] = field(default_factory=dict)
    failures: dict[FactsKey, str] = field(default_factory=dict)
    dropped: set[str] = field(default_factory=set)
    pruned: int = 0

    @classmethod
    def survey(cls, suite: Path, project: Project, suggest: bool) -> "FactsJob":
        writer = FactsWriter(facts_path(suite))
        wanted: dict[FactsKey, Wanted] = {}

        def note(query: str, gold: str | None, location: Location) -> list[Entry]:
            key = FactsKey.of(query, gold)
            wanted.setdefault(key, Wanted(query, gold, location))
            return writer.entries[key].tests if key in writer.entries else []

        judge = load_suite(suite, project.defaults, facts=note, must_be_runnable=False).settings.judge
        missing = {key: case for key, case in wanted.items() if key not in writer.entries and (key.gold or suggest)}
        unused = {key: entry.location for key, entry in writer.entries.items() if key not in wanted}
        return cls(suite, judge, writer, len(writer.entries) - len(unused), missing, unused)

    def split(self) -> None:
        """Write the facts that the built-in splitter gives, so that they can be edited."""
        self.writer.check_layout()
        self.drafts = {key: split_gold(case.gold or "")._asdict() for key, case in self.missing.items()}
        self.writer.add(self.drafts, "the built-in splitter")

    async def fill(self, model: ChatModel, on_done: Callable[[], None]) -> None:
        """Whatever ends this, the drafts that have arrived are saved."""
        self.dropped = model.meter.dropped
        queue, has_news = iter(self.missing.items()), asyncio.Event()

        async def draft() -> None:
            for key, case in queue:
                try:
                    self.drafts[key] = await draft_tests(model, case.query, case.gold)
                    has_news.set()
                except (JudgeStoppedError, JudgeUnavailableError):
                    raise
                except JudgeError as error:
                    self.failures[key] = str(error)
                on_done()

        async def keep_saving() -> None:
            while await has_news.wait():
                has_news.clear()
                started = time.perf_counter()
                self._save(model)
                await asyncio.sleep(_REST_PER_SAVE * (time.perf_counter() - started))

        async def draft_all() -> None:
            # Replies that are under way when the server stops one request are paid for, so they are awaited.
            outcomes = await asyncio.gather(*(draft() for _ in range(model.concurrency)), return_exceptions=True)
            if error := next(filter(None, outcomes), None):
                raise error

        tasks = [asyncio.create_task(draft_all()), asyncio.create_task(keep_saving())]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            done.pop().result()
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            self._save(model)

    def prune(self) -> None:
        self.writer.remove(self.unused)
        self.pruned, self.unused = len(self.unused), {}

    def result(self) -> FactsFileResult:
        def item(key: FactsKey, location: Location) -> FactsItem:
            return FactsItem(query=key.query, gold=key.gold, location=str(location), error=self.failures.get(key))

        return FactsFileResult(
            suite=shown_path(self.suite),
            facts_file=shown_path(self.writer.path),
            current=self.current,
            added=[item(key, case.location) for key, case in self.missing.items() if key in self.drafts],
            missing=[item(key, case.location) for key, case in self.missing.items() if key not in self.drafts],
            unused=[item(key, location) for key, location in self.unused.items()],
            pruned=self.pruned,
            dropped=sorted(self.dropped),
        )

    def _save(self, model: ChatModel) -> None:
        self.writer.add({key: self.drafts[key] for key in self.missing if key in self.drafts}, model.spec.use)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("suites", type=Path, metavar="SUITE", nargs="+", help="a suite file, or a folder of them")
    parser.add_argument(
        "--judge", metavar="SPEC", help="an LLM, or local for the splitter (default: the suite's judge)"
    )
    parser.add_argument("--concurrency", type=whole_number, metavar="N", help="how many calls may be under way at once")
    parser.add_argument("--suggest", action="store_true", help="also draft criteria for the cases that have no gold")
    changes = parser.add_mutually_exclusive_group()
    changes.add_argument("--check", action="store_true", help="ask and write nothing; exit 1 if entries are missing")
    changes.add_argument("--prune", action="store_true", help="remove the entries that no case uses")
    add_json_argument(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.json and arguments.json.suffix in (".yaml", ".yml"):
        raise LmunitError(f"--json would overwrite {arguments.json}: name a JSON file, or put --json after the suites")
    suites = list(dict.fromkeys(suite for path in arguments.suites for suite in _suites_in(path, arguments.check)))
    return in_project(suites, lambda project: _decompose(suites, project, arguments))


def _decompose(suites: Sequence[Path], project: Project, arguments: argparse.Namespace) -> int:
    jobs = [FactsJob.survey(suite, project, arguments.suggest) for suite in suites]
    lacking = [] if arguments.check else [job for job in jobs if job.missing]
    by_rule = [job for job in lacking if _has_no_llm(job, arguments)]
    usage = asyncio.run(_fill([job for job in lacking if job not in by_rule], arguments))
    for job in by_rule:
        job.split()
    for job in jobs:
        # An old entry may hold edits that are yet to be carried over to the one that failed.
        if arguments.prune and job.unused and not job.failures:
            job.prune()
    results = [job.result() for job in jobs]
    outcome = Decomposition(passed=not any(result.missing for result in results), usage=usage, suites=results)
    show(outcome, draw_decomposition(outcome), arguments.json)
    return 0 if outcome.passed else 1


def _has_no_llm(job: FactsJob, arguments: argparse.Namespace) -> bool:
    """Only `local` asks for the splitter by name, and criteria cannot be drafted without an LLM."""
    named = (arguments.judge or "").strip()
    return not arguments.suggest and (named == "local" if named else job.judge.backend not in CHAT_MODELS)


def _suites_in(path: Path, only_with_facts: bool) -> list[Path]:
    """In a folder, a suite with no facts file is content with the built-in splitter, so it passes a check."""
    suites = find_suites(path)
    return [suite for suite in suites if facts_path(suite).exists()] if only_with_facts and path.is_dir() else suites


async def _fill(jobs: Sequence[FactsJob], arguments: argparse.Namespace) -> Usage:
    # All are made first, so that a suite with no model, key or writable file is found before any is paid for.
    models = [_model_for(job, arguments) for job in jobs]
    for job in jobs:
        job.writer.check_layout()
    usage, total = Usage(), sum(len(job.missing) for job in jobs)
    with progress_bar() as update:

        def show_progress() -> None:
            update("drafting", sum(len(job.drafts) + len(job.failures) for job in jobs), total)

        for job, (spec, model) in zip(jobs, models, strict=True):
            show_progress()
            try:
                await job.fill(model, show_progress)
            finally:
                await model.client.aclose()
            tokens, cost = model.meter.tokens, spec.prices and model.meter.tokens.cost(spec.prices)
            usage += Usage(judge_calls=len(job.missing), retries=model.meter.retries, tokens=tokens, cost=cost)
    return usage


def _model_for(job: FactsJob, arguments: argparse.Namespace) -> tuple[JudgeSpec, ChatModel]:
    use = (arguments.judge or "").strip()
    spec = job.judge if use in ("", job.judge.use) else JudgeSpec(use=use)
    spec = spec.model_copy(update={"concurrency": arguments.concurrency or spec.concurrency})
    if spec.backend not in CHAT_MODELS:
        cause = f"`{spec.use}` cannot write facts for {shown_path(job.suite)}"
        raise JudgeError(f"{cause}: name a chat model, with --judge openai:MODEL or --judge anthropic:MODEL")
    model = CHAT_MODELS[spec.backend](spec)
    model.client.endpoint.check()
    return spec, model


def _question_for(query: str, gold: str | None) -> Question:
    if gold is None:
        return Question(_SYSTEM, block("query", query), _CRITERIA, {"criteria": _TEXTS})
    shared = f"{block('query', query)}\n\n{block('gold_answer', gold)}"
    return Question(_SYSTEM, shared, _FACTS, {"core": _TEXTS, "relevant": _TEXTS})


async def draft_tests(model: ChatModel, query: str, gold: str | None) -> dict[str, list[str]]:
    """The texts for `core` and `relevant`, or for `tests` when there is no gold answer."""
    question = _question_for(query, gold)
    needed = next(iter(question.fields))

    def read(reply: Completion) -> dict[str, list[str]]:
        fields = final_object(reply.text, needed, question.shared)
        if not (first := _statements(fields[needed])):
            raise BadReplyError(f"`{needed}` is empty")
        if gold is None:
            return {"tests": first}
        return {"core": first, "relevant": [fact for fact in _statements(fields.get("relevant")) if fact not in first]}

    return await model.ask(question, read)


def _statements(value: object) -> list[str]:
    # Skipping what is not text would lose a fact without a word.
    if value is not None and not (isinstance(value, list) and all(isinstance(item, str) for item in value)):
        raise BadReplyError("a list holds something other than texts")
    return texts_of(value)


def draw_decomposition(outcome: Decomposition) -> RenderableType:
    parts = [part for result in outcome.suites for part in _facts_file(result)]
    usage, added = outcome.usage, [item for result in outcome.suites for item in result.added]
    if usage.judge_calls:
        parts.append(plain(", ".join(usage_parts(usage)), "dim"))
    elif added:
        parts.append(plain("Split by the built-in rules. For an LLM's facts, use --judge openai:MODEL.", "dim"))
    if added:
        parts.append(plain("Review the new entries, then commit them."))
    if any(item.gold is None for item in added):
        parts.append(plain("Suggested criteria count from now on, and need a judge other than `local`."))
    return Group(*parts) if parts else plain("No suite here has a facts file, so there is nothing to check.")


def _facts_file(result: FactsFileResult) -> Iterator[RenderableType]:
    counts = {name: len(getattr(result, name)) for name in ("added", "missing", "unused")} | {"pruned": result.pruned}
    if not result.current and not any(counts.values()):
        yield plain(f"{result.suite}: no gold answers to split", "bold")
        return
    parts = [f"{result.current:,} up to date", *(f"{count:,} {name}" for name, count in counts.items() if count)]
    yield plain(f"{result.facts_file}: {', '.join(parts)}", "bold")
    if result.missing:
        suggest = " --suggest" if any(item.gold is None for item in result.missing) else ""
        yield from _listed(result.missing, "no entry for", "red")
        yield _indented(f"To draft them: pytest-lmunit decompose {result.suite}{suggest}")
    if result.unused:
        yield from _listed(result.unused, "no case uses", "yellow")
        yield _indented("Carry over any edits that you want to keep, then remove them with --prune.")
    if result.dropped:
        yield _indented(f"Dropped, because the server refused them: {', '.join(result.dropped)}", "yellow")


def _listed(items: list[FactsItem], lead: str, style: str) -> Iterator[RenderableType]:
    for item in items[:_MOST_LISTED]:
        yield _indented(f"{item.location}: {item.error or f'{lead} {shorten(item.query, 40)!r}'}", style)
    if len(items) > _MOST_LISTED:
        yield _indented(f"... and {len(items) - _MOST_LISTED:,} more", style)


def _indented(text: str, style: str = "") -> RenderableType:
    return indented(plain(text, style))
