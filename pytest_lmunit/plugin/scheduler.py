"""xdist's default scheduling, except that it never splits a block of cases."""

from typing import Any

from xdist.scheduler import LoadScheduling

from pytest_lmunit.plugin.workers import blocks_of


class BlockScheduling(LoadScheduling):  # type: ignore[misc]
    """Not built on `loadgroup`, whose time grows with the square of the number of groups."""

    _blocks: list[int] | None = None

    def _send_tests(self, node: Any, num: int) -> None:
        if self._blocks is None:
            self._blocks = blocks_of(self.collection, self.numnodes, self.config)
            self.pending.sort(key=self._blocks.__getitem__)
        pending, blocks = self.pending, self._blocks
        while 0 < num < len(pending) and blocks[pending[num]] == blocks[pending[num - 1]]:
            num += 1
        super()._send_tests(node, num)
