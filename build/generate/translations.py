"""Brings every language's `.po` file up to date with the English, and compiles it.

With a code, only that language, which is begun if it is new. Prints what is left to mend.
"""

import argparse
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages import Catalog
from babel.messages import Message as Entry
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from build.generate.messages import placed_messages
from game import __version__
from game.text import language_codes
from game.text.catalogues import catalogue_file

CASES = "Cases:"
"""Begins the last part of a file's heading, with its extra forms: "animal:acc, card:gen"."""


def source_file(code: str) -> Path:
    return catalogue_file(code).with_suffix(".po")


def read(code: str) -> Catalog:
    if not source_file(code).exists():
        heading = f"# Wildtable\n# {CASES}"
        return Catalog(
            code,
            header_comment=heading,
            project="Wildtable",
            version=__version__,
            fuzzy=False,
            msgid_bugs_address="Wildtable",
            last_translator="model-made",
            language_team="Wildtable",
        )
    return read_po(BytesIO(source_file(code).read_bytes().removeprefix(b"\xef\xbb\xbf")))


def cases_of(catalogue: Catalog) -> list[str]:
    listed = catalogue.header_comment.partition(CASES)[2].replace("\n#", "")
    return [each.strip() for each in listed.split(",") if each.strip()]


def template(cases: list[str]) -> Catalog:
    """The entries that a language with these extra forms needs."""
    wanted = Catalog()
    for message, place in placed_messages():
        english = (message.english, message.plural) if message.plural else message.english
        forms = [case for case in cases if case.rpartition(":")[0] == message.context]
        for context in (message.context, *forms):
            wanted.add(english, context=context or None, locations=[(place, 0)])
    return wanted


def compiled(catalogue: Catalog) -> bytes:
    write_mo(file := BytesIO(), catalogue)
    return file.getvalue()


def update(code: str) -> None:
    catalogue = read(code)
    catalogue.version = __version__
    wanted = template(cases_of(catalogue))
    catalogue.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
    for entry in catalogue:
        entry.flags.discard("python-format")
    source_file(code).parent.mkdir(parents=True, exist_ok=True)
    with source_file(code).open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    catalogue_file(code).write_bytes(compiled(read(code)))


def faults(catalogue: Catalog) -> Iterator[str]:
    """Missing and stale entries, and placeholders that differ from the English."""
    cases = cases_of(catalogue)
    wanted, found = _entries(template(cases)), _entries(catalogue)
    yield from (f"stale: {key}" for key in found.keys() - wanted.keys())
    known = {case.rpartition(":")[2] for case in cases}
    for key in wanted:
        forms = forms_of(found[key]) if key in found and not found[key].fuzzy else []
        needed = catalogue.num_plurals if wanted[key].pluralizable else 1
        if len(forms) != needed or not all(forms):
            yield f"missing: {key}"
        elif not all(_fits(form, wanted[key], known) for form in forms):
            yield f"placeholders: {key}"


def forms_of(entry: Entry) -> list[str]:
    return [entry.string] if isinstance(entry.string, str) else list(entry.string or ())


def _entries(catalogue: Catalog) -> dict[tuple[object, ...], Entry]:
    return {(entry.context, entry.id): entry for entry in catalogue if entry.id}


def _fits(translation: str, entry: Entry, cases: set[str]) -> bool:
    """A plural form may leave its count out, as in "one card"."""
    english = _fields(entry.id if isinstance(entry.id, str) else entry.id[-1])
    try:
        given = _fields(translation)
    except ValueError:
        return False
    names, optional = {name for name, _ in english}, {"count"} if entry.pluralizable else set()
    allowed = english | {(name, spec) for name in names | optional for spec in ("", *cases)}
    return given <= allowed and names - optional <= {name for name, _ in given}


def _fields(words: str) -> set[tuple[str, str]]:
    return {(name, spec or "") for _, name, spec, _ in Formatter().parse(words) if name is not None}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", default=language_codes()[1:])
    left = []
    for code in parser.parse_args().codes:
        update(code)
        left += [f"{code}: {fault}" for fault in faults(read(code))]
    sys.exit("\n".join(left) or None)


if __name__ == "__main__":
    main()
