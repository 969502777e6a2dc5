"""What house rules can change in Jalape-NO!"""

from dataclasses import dataclass

from game.rules.options import Options, Ruleset


@dataclass(frozen=True, kw_only=True)
class JalapeNoRuleset(Ruleset):
    """The rules of one table of Jalape-NO!"""

    rounds: int
    """The game ends after this round."""

    def numbers(self) -> dict[str, int]:
        return {"count": self.rounds}


def settle(values: Options) -> JalapeNoRuleset:
    return JalapeNoRuleset(rounds=values["rounds"])
