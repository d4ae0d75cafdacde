"""Who is who across games: “zoé” is “Zoé”, and “JF” may have been merged into “Jean-François”."""

from dataclasses import dataclass, field
from functools import cached_property

from scorekeeper.golf.names import folded


@dataclass(frozen=True)
class People:
    merged: dict[str, str] = field(default_factory=dict)
    """Each merged name, and the name it counts as, which is never itself merged."""

    @cached_property
    def _into(self) -> dict[str, str]:
        return {folded(name): into for name, into in self.merged.items()}

    def is_merged(self, name: str) -> bool:
        return folded(name) in self._into

    def main_name(self, name: str) -> str:
        return self._into.get(folded(name), name)

    def person(self, name: str) -> str:
        """What is equal for all the names of one person."""
        return folded(self.main_name(name))

    def other_names(self, name: str) -> list[str]:
        return [other for other in self.merged if self.person(other) == self.person(name)]

    def merge(self, name: str, into: str) -> "People":
        if self.person(name) == self.person(into):
            return self
        moved = [self.main_name(name), *self.other_names(name)]
        return People(self.merged | dict.fromkeys(moved, self.main_name(into)))

    def separate(self, name: str) -> "People":
        return People(
            {one: into for one, into in self.merged.items() if folded(one) != folded(name)}
        )
