"""The fonts can draw every translation."""

from assets import asset
from build.generate.messages import placed_messages
from build.generate.translations import forms_of, read
from scenes.kit.render.fonts import missing_letters


def test_no_language_has_a_letter_that_the_fonts_lack():
    texts = {"en": [message.english + message.plural for message, _ in placed_messages()]}
    for file in asset("locales").glob("*/wildtable.po"):
        code = file.parent.name
        texts[code] = [form for entry in read(code) if entry.id for form in forms_of(entry)]
    missing = {code: missing_letters("".join(forms)) for code, forms in texts.items()}
    assert missing == dict.fromkeys(texts, "")
