"""What a suite's facts file lacks, and getting a model to fill it in."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from pytest_lmunit.llm.chat import ChatModel
from pytest_lmunit.llm.drafting import draft_tests
from pytest_lmunit.model.decomposition import FactsFileResult, FactsItem
from pytest_lmunit.model.errors import JudgeError, JudgeStoppedError, JudgeUnavailableError, Location, shown_path
from pytest_lmunit.model.services import JudgeSpec
from pytest_lmunit.plugin.project import Project
from pytest_lmunit.suites.facts_file import FactsKey, facts_path
from pytest_lmunit.suites.facts_writer import FactsWriter, Sections
from pytest_lmunit.suites.loader import load_suite
from pytest_lmunit.suites.unit_tests import Entry

# A save rereads the whole file, so on a large one they are spaced out to take a tenth of the time at most.
_REST_PER_SAVE = 10


@dataclass
class Wanted:
    """A query and its gold answer, as the first case that has them wrote them."""

    query: str
    gold: str | None
    location: Location


@dataclass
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
