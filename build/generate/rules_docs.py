"""Write docs/rules/ from the text and the card tips that the app shows."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from game.teaching.rulebook import rulebook
from game.text import Words
from scenes.games.catalogue import LISTINGS
from scenes.learning import words
from scenes.table.listing import GameListing

FOLDER = Path(__file__).resolve().parents[2] / "docs" / "rules"
NOTICE = "<!-- Made by `python -m build.generate.rules_docs` from {source}. Edit it there. -->"


def documents() -> dict[str, str]:
    """The text of each file, by its name."""
    return {
        f"{game}.md": "\n\n".join(_blocks(listing)) + "\n" for game, listing in LISTINGS.items()
    }


def _blocks(listing: GameListing) -> Iterator[str]:
    book = rulebook(listing.key)
    yield NOTICE.format(source=f"assets/games/{listing.folder}/rules.toml")
    yield f"# {listing.rules.title}"
    yield f'<img src="../../assets/games/{listing.folder}/art/cover.svg" alt="" width="240">'
    yield f"{listing.blurb} {listing.credit}"
    for chapter in book.chapters:
        yield f"## {chapter.title}"
        for point in chapter.points:
            yield f"### {point.head}"
            yield str(point.text)
    yield f"## {words.GALLERY}"
    yield _table(
        [tip for _, tip in listing.load().gallery(listing.rules.ruleset())], "Card", "What it does"
    )
    yield f"## {words.OURS}"
    yield str(words.OURS_NOTE)
    yield _table([(point.head, point.text) for point in book.ours], "About", "Ruling")


def _table(rows: Sequence[tuple[Words, Words]], *columns: str) -> str:
    lines = (
        " | ".join(map(str, row)).replace("\n", " ") for row in (columns, ("---", "---"), *rows)
    )
    return "\n".join(f"| {line} |" for line in lines)


if __name__ == "__main__":
    for name, text in documents().items():
        (FOLDER / name).write_text(text, encoding="utf-8", newline="\n")
