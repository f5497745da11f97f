"""How many calls are in flight, and when: a rate limit that one call meets holds for all."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager


class Pace:
    def __init__(self, concurrency: int) -> None:
        self.fruitless_pauses = 0  # since the last answer
        self._most = concurrency
        self._allowed = float(concurrency)  # halved by a rate limit, and won back answer by answer
        self._flying = 0
        self._landed = asyncio.Condition()
        self._paused_at = self._resume_at = 0.0
        self._ahead: dict[asyncio.Timeout, int] = {}  # by an attempt's clock: the most calls that can be before it

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[float]:
        """Wait until an attempt may start, and give the time at which it does."""
        async with self._landed:
            await self._landed.wait_for(lambda: self._flying < int(self._allowed))
            self._flying += 1
        try:
            while (wait := self._resume_at - time.perf_counter()) > 0:
                await asyncio.sleep(wait)
            yield time.perf_counter()
        finally:
            self._flying -= 1
            async with self._landed:
                self._landed.notify_all()

    @asynccontextmanager
    async def deadline(self, seconds: float) -> AsyncIterator[None]:
        """A server with one slot takes calls in turn, so the clock starts again when one ahead has been answered."""
        async with asyncio.timeout(seconds) as clock:
            self._ahead[clock] = self._most - 1
            try:
                yield
            finally:
                del self._ahead[clock]
        for waiting, ahead in self._ahead.items():
            if ahead and not waiting.expired():
                waiting.reschedule(asyncio.get_running_loop().time() + seconds)
                self._ahead[waiting] -= 1

    def answered(self) -> None:
        self.fruitless_pauses = 0
        self._allowed = min(self._most, self._allowed + 1 / self._allowed)

    def pause(self, started: float, seconds: float) -> None:
        self._resume_at = max(self._resume_at, time.perf_counter() + seconds)
        if started > self._paused_at:  # attempts that were in flight together met the limit once
            self._paused_at = time.perf_counter()
            self.fruitless_pauses += 1
            self._allowed = max(1, self._allowed / 2)
