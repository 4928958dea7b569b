"""Keeping heavy requests from crowding out the games: in each web worker, they take turns. A job needs no turn."""

import threading
import time

from hangtime.errors import Busy
from hangtime.physics.stepping.budget import Budget

HEAVY_STEPS = 5_000_000  # about a tenth of a second
HEAVY_SECONDS = 0.25  # of processor time: thousands of short flights are heavy too, in few steps
MOST_WAITING = 6  # each holds a thread
WAIT_SECONDS = 10


class Turns:
    def __init__(self) -> None:
        self._turn, self._line = threading.Lock(), threading.Semaphore(MOST_WAITING)

    def take(self) -> None:
        if self._line.acquire(blocking=False):
            has_it = self._turn.acquire(timeout=WAIT_SECONDS)
            self._line.release()
            if has_it:
                return
        raise Busy("The server is busy with other heavy requests. Try again in a moment.")

    def give_back(self) -> None:
        self._turn.release()


class MeteredBudget(Budget):
    """A request's budget, which waits for its turn as soon as the work proves heavy."""

    def __init__(self, turns: Turns) -> None:
        super().__init__()
        self._full, self._turns, self._has_turn = self.left, turns, False
        self._heavy_at = time.thread_time() + HEAVY_SECONDS

    def expect(self, steps: float) -> None:
        super().expect(steps)
        if not self._has_turn and (self._full - self.left + steps > HEAVY_STEPS or time.thread_time() > self._heavy_at):
            self.take_turn()

    def spend(self, steps: int) -> None:
        super().spend(steps)
        self.expect(0)

    def take_turn(self) -> None:
        if not self._has_turn:
            self._turns.take()
            self._has_turn = True

    def release(self) -> None:
        if self._has_turn:
            self._has_turn = False
            self._turns.give_back()
