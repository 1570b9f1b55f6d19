"""What is heard at the table beside the effects."""

import pytest

from kleppesto_qt.texts import speech
from tests.positions import do, owned

SALE = {"dice": [[1, 2]], "commands": [do(0, "roll")]}


def test_adults_hear_no_voice_until_the_switch_is_on(table):
    app = table(dice=[[1, 2]])
    app.tap("roll")
    assert (app.voice.lines, app.find("speak")) == ([], None)
    app.tap("menu", "settings", "voice_for_all", "close")
    assert app.voice.lines[-1].endswith("er til sals for seks hundre kroner.")
    assert app.offers("speak")


def test_a_tap_cuts_the_voice_short_and_the_loudspeaker_repeats_it(table):
    app = table({"child": True}, **SALE)
    line = app.voice.speaking
    assert line[1:] == ("nn", 80) and "seks hundre kroner" in line[0]
    app.tap("panel-name")
    assert app.voice.speaking is None
    app.tap("speak")
    assert app.voice.speaking == line


def test_the_game_does_not_wait_for_the_voice(table):
    app = table({"child": True}, **SALE)
    app.voice.speakingChanged.emit(True)
    app.tap("buy")
    assert app.state.owners[3] == 0


def test_a_child_hears_of_rent_that_she_is_paid(table):
    app = table({}, {"child": True, "name": "Ida"}, deeds=owned(1, 3), **SALE)
    app.tap("pay")
    assert "Ida" in app.voice.lines[-1] and "førti kroner" in app.voice.lines[-1]


@pytest.mark.parametrize("edition", ["kleppesto", "eventyr"])
def test_each_edition_has_its_tune_which_ducks_under_the_voice(table, edition):
    app = table(edition=edition)
    assert app.speaker.music == (edition, 50)
    app.voice.speakingChanged.emit(True)
    app.voice.speakingChanged.emit(False)
    assert app.speaker.ducked == [True, False]
    app.tap("menu", "new_game", "agree")
    assert app.speaker.music == ("", 0)


def test_each_channel_has_its_own_volume_and_one_switch_silences_all(table):
    app = table({"child": True})
    app.tap("menu", "settings", "music_volume-less", "voice_volume-more", "volume-less")
    assert (app.speaker.music, app.speaker.played[-1]) == (("kleppesto", 40), ("coins", 60))
    app.tap("voice_volume-more")
    assert app.voice.speaking == ("Så høgt snakkar eg.", "nn", 100)
    app.tap("sound", "close")
    heard = len(app.speaker.played), len(app.voice.lines)
    app.tap("speak", "roll")
    assert (app.speaker.music, len(app.speaker.played), len(app.voice.lines)) == (("", 0), *heard)


@pytest.mark.parametrize(("voices", "is_advised"), [(None, False), ({"nn", "nb"}, False), ({"en"}, True), ((), True)])
def test_the_settings_say_how_to_get_a_voice_that_is_missing(table, voices, is_advised):
    app = table()
    app.tap("menu", "settings")
    app.voice._languages = voices if voices is None else frozenset(voices)
    app.voice.languagesChanged.emit()
    app.settle()
    assert app.says("espeak-ng") == is_advised


@pytest.mark.parametrize(
    ("language", "edition", "amount", "words"),
    [
        ("nn", "kleppesto", 2000, "to tusen kroner"),
        ("nn", "kleppesto", 1050, "ett tusen og femti kroner"),
        ("nb", "kleppesto", 12_345, "tolv tusen tre hundre og førti fem kroner"),
        ("en", "kleppesto", 1_200_007, "one million two hundred thousand and seven kroner"),
        ("en", "eventyr", 150, "one hundred and fifty gold"),
    ],
)
def test_amounts_are_spelt_out(table, language, edition, amount, words):
    p = table(edition=edition, window={"language": language}).live.phrases
    assert speech.for_the_voice(p, f"Kari 2: {p.signed(-amount)}.") == f"Kari 2: {words}."


def test_nynorsk_words_that_the_voice_gets_wrong_are_respelt(table):
    assert speech.for_the_voice(table().live.phrases, "Du kan ikkje byggje.") == "Du kan ikje bygge."
