"""What house rules can change in LumberJerks."""

from dataclasses import dataclass

from game.rules.options import Options, Ruleset


@dataclass(frozen=True, kw_only=True)
class LumberJerksRuleset(Ruleset):
    """The rules of one table of LumberJerks."""

    hippies: bool


def settle(values: Options) -> LumberJerksRuleset:
    return LumberJerksRuleset(hippies=bool(values["hippies"]))
