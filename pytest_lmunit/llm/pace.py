"""Slowing a whole client down when its server asks one request to."""

import asyncio
import math
import time
from contextlib import suppress


class Pace:
    """A rate limit pauses every request and halves how many may be under way. Successes win that back."""

    def __init__(self) -> None:
        self._window = math.inf
        self._under_way = 0
        self._resume_at = 0.0
        self._slowed_at = 0.0
        self._room = asyncio.Event()
        self._halted = asyncio.Event()

    async def enter(self) -> float:
        """Wait for a turn, and return the time at which it came. `leave` must follow."""
        while not self._halted.is_set():
            if (pause := self._resume_at - time.monotonic()) > 0:
                await self.sleep(pause)
            elif self._under_way + 1 > self._window:
                self._room.clear()
                await self._room.wait()
            else:
                break
        self._under_way += 1
        return time.monotonic()

    def leave(self) -> None:
        self._under_way -= 1
        self._room.set()

    def slow_down(self, entered: float, pause: float) -> None:
        now = time.monotonic()
        self._resume_at = max(self._resume_at, now + pause)
        # Requests that were already under way tell of the same excess.
        if entered > self._slowed_at:
            self._slowed_at = now
            self._window = max(1, min(self._window, self._under_way + 1) / 2)

    def speed_up(self) -> None:
        self._window += 0.5

    async def sleep(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._halted.wait()

    def halt(self) -> None:
        """End every wait, now and from now on."""
        self._halted.set()
        self._room.set()
