"""Runs tasks on several processes and gives the answers in order, holding only a few at a time."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from itertools import islice
from typing import Self, TypeVar

from smartapp.runtime.garbage_collection import collect_rarely

Task = TypeVar("Task")
Answer = TypeVar("Answer")
# Enough that the other processes stay busy while one works through a long record.
WAITING_PER_PROCESS = 8
MOST_BYTES_WAITING = 256 * 1024**2


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Workers:
    def __init__(self, processes: int) -> None:
        self._processes = processes
        self._pool: ProcessPoolExecutor | None = None

    @classmethod
    def forked(cls, processes: int) -> Self:
        """Copies of this process need not load everything again. No database may be open yet."""
        workers = cls(processes)
        if processes > 1 and sys.platform == "linux" and threading.active_count() == 1:
            workers._pool = workers._new_pool("fork")
            workers._pool.submit(os.getpid)  # the first task starts them all
        return workers

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
            self._pool = None

    def map(
        self, work: Callable[[Task], Answer], tasks: Iterable[Task], size_of: Callable[[Task], int] = lambda _: 0
    ) -> Iterator[tuple[Task, Answer | None]]:
        """The answer is None for a task that kills its process even when it runs alone, as for want of memory."""
        if self._processes == 1:
            yield from ((task, work(task)) for task in tasks)
            return
        remaining = iter(tasks)
        waiting: deque[tuple[Task, Future[Answer]]] = deque()
        while True:
            room = WAITING_PER_PROCESS * self._processes - len(waiting)
            for task in islice(remaining, room):
                waiting.append((task, self._submit(work, task)))
                if sum(size_of(each) for each, _ in waiting) > MOST_BYTES_WAITING:
                    break
            if not waiting:
                return
            if isinstance(waiting[0][1].exception(), BrokenProcessPool):
                self.close()
                yield from ((task, self._alone(work, task)) for task, _ in waiting)
                waiting.clear()
            else:
                task, future = waiting.popleft()
                yield task, future.result()

    def _alone(self, work: Callable[[Task], Answer], task: Task) -> Answer | None:
        try:
            return self._submit(work, task).result()
        except BrokenProcessPool:
            self.close()
            return None

    def _new_pool(self, start_method: str) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(self._processes, multiprocessing.get_context(start_method), _begin)

    def _submit(self, work: Callable[[Task], Answer], task: Task) -> Future[Answer]:
        # By now, a forked process would share this one's open databases.
        self._pool = self._pool or self._new_pool("spawn")
        try:
            return self._pool.submit(work, task)
        except BrokenProcessPool as error:
            failed: Future[Answer] = Future()
            failed.set_exception(error)
            return failed


def _begin() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    collect_rarely()


def _end_with_parent() -> None:
    """A parent that is killed outright cannot tell its workers to stop."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
