"""What house rules can change in Awimbawé."""

from dataclasses import dataclass

from game.rules.options import Options, Ruleset


@dataclass(frozen=True, kw_only=True)
class AwimbaweRuleset(Ruleset):
    """The rules of one table of Awimbawé."""

    wins: int
    """The rounds that win the match."""

    def numbers(self) -> dict[str, int]:
        return {"count": self.wins}


def settle(values: Options) -> AwimbaweRuleset:
    return AwimbaweRuleset(wins=values["wins"])
