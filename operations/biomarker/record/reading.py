"""What the reader of one kind of resource does, and what it may use."""

from collections.abc import Callable
from typing import Any, TypeVar

from biomarker.record.codes import CodeMap
from biomarker.record.entries import Entry
from biomarker.record.model import Episode, Patient

Target = TypeVar("Target")


class Targets:
    """What was read of the resources that others refer to, such as Medications."""

    def __init__(self, resolve: Callable[[str], str]) -> None:
        self._resolve = resolve
        self.by_reference: dict[str, object] = {}

    def find(self, reference: str | None, expected: type[Target]) -> Target | None:
        """References can point forward, so this is asked only after the whole input has been read."""
        found = self.by_reference.get(self._resolve(reference)) if reference else None
        return found if isinstance(found, expected) else None


class Reader:
    """One is made for each record, so it may remember what the record repeats."""

    def __init__(self, code_map: CodeMap, targets: Targets) -> None:
        self.code_map = code_map
        self.targets = targets

    def read(self, entry: Entry, fields: Any) -> Any:
        """An `Episode`, a draft for `finish`, or None for an entry that never held. For a target, any value.

        `fields` has the shape that the table of kinds gives.
        """
        raise NotImplementedError

    def finish(self, draft: Any, patient: Patient) -> Episode | list[Episode] | None:
        """Completes a draft with what only the whole input tells, such as the birth date or the targets."""
        return draft if isinstance(draft, Episode) else None
