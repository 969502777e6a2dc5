"""What house rules can change in Jungle Brunch."""

from dataclasses import dataclass

from game.rules.options import Options, Ruleset


@dataclass(frozen=True, kw_only=True)
class JungleBrunchRuleset(Ruleset):
    """The rules of one table of Jungle Brunch."""

    rounds: int
    """The game ends after this round at the latest."""


def settle(values: Options) -> JungleBrunchRuleset:
    return JungleBrunchRuleset(rounds=values["rounds"])
