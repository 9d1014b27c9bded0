"""Prints figures as they come, and remembers which targets were met."""

import operator
from dataclasses import dataclass, field

COMPARISONS = {"at most": operator.le, "under": operator.lt, "at least": operator.ge}
Target = tuple[str, float]  # such as ("at most", 0.25)


def number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"


@dataclass
class Table:
    heading: str = ""
    doubt: str = ""  # why the figures under this heading cannot be trusted
    outcomes: dict[str, list[str]] = field(default_factory=dict)

    def begin(self, heading: str, about: str) -> None:
        self.heading, self.doubt = heading, ""
        print(f"\n{heading}: {about}", flush=True)

    def note(self, text: str) -> None:
        print(f"  {text}", flush=True)

    def figure(self, label: str, value: float | None, unit: str = "", target: Target | None = None) -> None:
        """A value of None was not measured."""
        line = f"{label:<52}{'-' if value is None else number(value):>9} {unit:<10}"
        if target:
            line += f"{f'{target[0]} {target[1]:,g}':<16}{self.judge(label, value, target)}"
        self.note(line.rstrip())

    def judge(self, label: str, value: float | None, target: Target) -> str:
        if value is None:
            outcome = "not measured"
        else:
            outcome = self.doubt or ("met" if COMPARISONS[target[0]](value, target[1]) else "MISSED")
        self.outcomes.setdefault(outcome, []).append(f"{self.heading}: {label}")
        return outcome

    def summarise(self) -> None:
        if self.outcomes:
            print(
                "\nTargets: " + ", ".join(f"{len(rows)} {outcome}" for outcome, rows in self.outcomes.items())
            )
        for outcome, rows in self.outcomes.items():
            for row in rows if outcome != "met" else ():
                self.note(f"{outcome}: {row}")
