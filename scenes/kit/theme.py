"""The app's colours, as "#rrggbb" or "#rrggbbaa"."""

Colour = str

INK = "#3a2016"
SOFT_INK = "#6b4a38"
CREAM = "#fff8e7"
SAND = "#f1e2bf"
TAN = "#d3b883"
WHITE = "#ffffff"
GOLD = "#ffc83d"
LIGHT_GOLD = "#ffd966"
DARK_GOLD = "#c98a12"
GREEN = "#2b7a43"
DARK_GREEN = "#1b5230"
RED = "#b8322b"
CURTAIN = "#6d1a24"
FOCUS = "#5fd4ff"
ADVICE = "#8cff9e"
NIGHT = "#12261d"
PLATE = "#1f120dd9"
"""Lies under cream text on scenery."""
HOLLOW = "#00000033"
"""An empty place for a card."""
FAINT = "#fff8e740"
SHADOW = "#00000090"
VEIL = "#0c0705b0"

SEATS = (
    "#d9433b",
    "#f0b429",
    "#3f9d4f",
    "#3b7dd8",
    "#8e5bc8",
    "#ee7f2d",
    "#22a39f",
    "#e56aa6",
    "#7c8794",
)
