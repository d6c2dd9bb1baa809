"""Tunes Python's cycle collector in a process that is ours alone. The library only pauses it during a job."""

import atexit
import gc

OBJECTS_BETWEEN_COLLECTIONS = 200_000


def collect_rarely() -> None:
    """A record is many thousand objects with hardly a cycle, which the default would search again and again."""
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS, 2, 5)
    # Nor need it search everything once more when the process ends.
    atexit.register(gc.freeze)
