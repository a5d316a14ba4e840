"""A catalogue that somebody has edited by hand."""

import pytest

from render import translations

HEADER = b'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n'
SOUND = b'\n\nmsgid "Help"\nmsgstr "Hilfe"\n'


@pytest.mark.parametrize(
    ("broken", "line"),
    [
        (b'msgid "Play"\nmsgstr "Spielen', 5),
        (b'msgid "Play"\nmsgstr Spielen', 5),
        (b'msgid "Play"\nmsgstr "Das "Spiel""', 5),
        (b'msgid "Play"\nmsgstr "Spi"\nelen"', 6),
        (b'msgid "Play"\nmsgstr "Sp\xfclen"', 5),
        (b'msgid "Play"\nmsgtsr "Spielen"', 5),
        (b'msgid "Play"', 4),
        (b'msgid "Play"\n<<<<<<< ours\nmsgstr "Spielen"', 5),
    ],
)
def test_a_broken_line_is_named_and_costs_only_its_message(tmp_path, caplog, broken, line):
    (path := tmp_path / "de.po").write_bytes(HEADER + broken + SOUND)
    known = translations.compiled(path)
    assert (known.gettext("Play"), known.gettext("Help")) == ("Play", "Hilfe")
    assert f"de.po, line {line} is broken" in caplog.text
    # What rewrites the file must not lose the message.
    with pytest.raises(translations.BrokenLine):
        translations.read(path)


def test_without_its_header_no_plural_can_be_trusted(tmp_path, caplog):
    (path := tmp_path / "de.po").write_bytes(HEADER.replace(b'n"', b"n") + SOUND)
    assert translations.compiled(path).gettext("Help") == "Help"
    assert "de.po, line 2 is broken" in caplog.text


def test_what_notepad_saves_is_sound(tmp_path, caplog):
    content = b"\xef\xbb\xbf" + (HEADER + SOUND).replace(b"\n", b"\r\n")
    (path := tmp_path / "de.po").write_bytes(content)
    assert translations.compiled(path).gettext("Help") == "Hilfe" and not caplog.text
