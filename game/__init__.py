"""Everything that works without a screen: rules, computer players, narration and storage."""

__version__ = "2.0.0"
