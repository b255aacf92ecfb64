"""What an answer changed."""

from dataclasses import dataclass

from schema_forge.result.values import Result


@dataclass(frozen=True)
class News:
    before: Result
    after: Result

    @property
    def rules(self) -> list[str]:
        """The rules that were learned, and those that no longer hold."""
        old, new = (
            {(each.action, each.part): each.words for each in own.learned}
            for own in (self.before, self.after)
        )
        return [f"Learned: {words}." for rule, words in new.items() if rule not in old] + [
            f"No longer assumed: {words}." for rule, words in old.items() if rule not in new
        ]

    @property
    def replanned(self) -> list[str]:
        before, after = self.before.plans, self.after.plans
        return [name for name in after if name not in before or before[name].steps != after[name].steps]

    @property
    def plans(self) -> list[str]:
        lost = (name for name in self.before.plans if name not in self.after.plans)
        return [f"{name} has a new plan." for name in self.replanned] + [
            f"{name} has no plan now." for name in lost
        ]
