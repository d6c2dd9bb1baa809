"""DiagnosticReports and panels, whose members may lack a time, a category or a specimen of their own."""

from collections.abc import Callable

from biomarker.measures.moments import parse_moment
from biomarker.record.codes import CodeMap
from biomarker.record.entries import Entry
from biomarker.record.fields import objects, timed
from biomarker.record.model import Heading
from biomarker.record.observations import is_laboratory
from biomarker.record.shapes import Observation


class Groups:
    def __init__(self, code_map: CodeMap) -> None:
        self._code_map = code_map
        self._groups: dict[str, Heading] = {}
        self._members: dict[str, list[str]] = {}
        # Observations with components, which stand under their own code.
        self._wholes: dict[str, Heading] = {}

    def add(self, entry: Entry, group: Observation, modified: bool) -> None:
        resource, code = entry.resource, self._code_map.read(group.code)
        heading = Heading(
            codings=code.codings,
            names=code.names,
            specimen=entry.follow(group.specimen),
            collected=timed(resource, "effective") or parse_moment(group.issued),
            laboratory=is_laboratory(group.category) is not False,
            retracted=group.status == "entered-in-error",
            modified=modified,
        )
        if entry.type == "DiagnosticReport" or "hasMember" in resource:
            listed = objects(resource.get("result" if entry.type == "DiagnosticReport" else "hasMember"))
            self._groups[entry.reference] = heading
            self._members[entry.reference] = list(filter(None, map(entry.target, listed)))
        else:
            self._wholes[entry.reference] = heading

    def members(self, resolve: Callable[[str], str]) -> dict[str, frozenset[str]]:
        """What each group lists. Reports come before panels, since a panel is the nearer to a result in both."""
        names = sorted(self._groups, key=lambda name: (not name.startswith("DiagnosticReport/"), name))
        return {name: frozenset(map(resolve, self._members[name])) for name in names}

    def by_member(self, members: dict[str, frozenset[str]]) -> dict[str, Heading]:
        """The group of each member, with what a panel inherits from its report."""
        group_of = {member: self._groups[group] for group in members for member in members[group]}
        for panel in sorted(members.keys() & group_of.keys()):
            group_of |= dict.fromkeys(members[panel], self._groups[panel].within(group_of[panel]))
        return group_of

    def headings(self, group_of: dict[str, Heading]) -> dict[str, Heading]:
        return group_of | {
            name: whole.within(group_of[name]) if name in group_of else whole for name, whole in self._wholes.items()
        }
