"""Every language is whole, and its compiled file is its source's."""

from io import BytesIO

import pytest
from babel.messages.mofile import read_mo

from build.generate import translations
from game.text import language_codes
from game.text.catalogues import catalogue_file


def entries(compiled):
    """Not the bytes, which name the version of the tool that wrote them."""
    catalogue = read_mo(BytesIO(compiled))
    return catalogue.plural_forms, {
        (e.context, str(e.id), str(e.string)) for e in catalogue if e.id
    }


@pytest.mark.parametrize("code", language_codes()[1:])
def test_a_language_is_whole_and_compiled(code):
    catalogue = translations.read(code)
    assert list(translations.faults(catalogue)) == []
    assert entries(translations.compiled(catalogue)) == entries(catalogue_file(code).read_bytes())


def test_the_check_finds_what_is_missing_stale_or_mismatched():
    catalogue = translations.template([])
    for entry in list(catalogue)[1:]:
        entry.string = entry.id
    assert list(translations.faults(catalogue)) == []
    catalogue["{name} wins the game!"].string = "{nom} gagne !"
    catalogue["{names} share the win!"].string = "{names:gen} gagnent !"
    catalogue["Settings"].string = ""
    catalogue.add("No screen says this.", "Rien.")
    found = sorted(fault.partition(":")[0] for fault in translations.faults(catalogue))
    assert found == ["missing", "placeholders", "placeholders", "stale"]
