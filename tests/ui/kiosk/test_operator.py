import re
from datetime import datetime, timedelta

import pytest

from kleppesto_qt.storage.kiosk import autostart, pins
from kleppesto_qt.storage.kiosk.kiosk_files import KioskFiles
from kleppesto_qt.storage.kiosk.visits import Day, Visits
from tests.towns import photo
from tests.ui import inspection
from tests.ui.audience.wall import wall_of

MONDAY = datetime(2026, 3, 2, 12)


def operate(app, digits="4711"):
    app.open_pin_pad()
    app.enter(digits)


def choose_pin(app, pin):
    """Gives the recovery code."""
    app.enter(pin)
    app.enter(pin)
    code = re.sub(r"\D", "", next(text for text in app.texts() if text.startswith("Reservekode")))
    app.tap("answer-0")
    return code


def test_the_settings_make_a_kiosk_and_the_operator_takes_its_start_up_entry_away(launch, kiosk):
    app = launch()
    app.tap("settings", "use_as_kiosk", "answer-0")
    app.enter("12")
    assert app.texts("complaint") == ["Bruk 4 til 10 siffer."]
    app.tap("key-erase", "key-erase")
    code = choose_pin(app, "2468")
    app.tap("answer-1", "answer-0", "open_kiosk")
    settings = KioskFiles(app.data_dir).settings
    assert (settings.turn_to_player, settings.lengths, autostart.is_on()) == (True, ["timed", "family"], True)
    assert (app.game.becomes_kiosk, app.window.isVisible()) == (True, False)
    assert code not in (app.data_dir / "kiosk-pin.json").read_text()
    app = kiosk()
    operate(app, "2468")
    app.tap("tab-4", "autostart", "exit", "answer-0")
    assert (autostart.is_on(), app.window.isVisible()) == (False, False)


def test_wrong_pins_are_slowed_until_they_fade_and_the_recovery_code_gets_in(kiosk, tmp_path):
    pins.set_pin(tmp_path, "4711", "123456789012")
    lock = pins.PinLock(tmp_path)
    assert not any(lock.try_pin("0000", MONDAY.timestamp()) for _ in range(12))
    app = kiosk(at=MONDAY + timedelta(minutes=10))
    operate(app)
    assert app.says("Vent 29", "complaint")
    app.enter("123456789012")
    assert choose_pin(app, "9999") != "123456789012"
    assert (app.offers("tab-0"), pins.PinLock(tmp_path).wait(MONDAY.timestamp())) == (True, 0)

    later = MONDAY.timestamp() + 3 * 3600
    assert not any(lock.try_pin("0000", MONDAY.timestamp()) for _ in range(12))
    assert (lock.wait(later), lock.try_pin("0000", later), lock.wait(later)) == (0, False, 0)


def test_the_operator_chooses_what_is_offered_and_what_the_invitation_says(kiosk, documents):
    photo(documents / "logo.png", 2000, 500)
    app = kiosk()
    operate(app)
    app.tap("edition-kleppesto", "edition-eventyr", "length-family", "length-timed", "tab-1", "venue")
    app.enter("askøy")
    app.tap("logo", "file-logo.png")
    app.let_it_work()
    app.tap("language", "choice-nb", "volume")
    app.enter("20")
    app.tap("close")
    settings = KioskFiles(app.data_dir).settings
    assert (settings.editions, settings.lengths, settings.volume) == (["eventyr"], ["family"], 20)
    assert (app.says("Askøy"), app.says("Eventyr"), app.item("logo").property("progress")) == (True, True, 1)
    assert app.screen.shown.language == 1
    operate(app)
    app.play_for(61)
    assert not app.find("tab-0")


def test_outside_its_hours_each_display_is_black_and_stays_awake(kiosk):
    app = kiosk(at=MONDAY.replace(hour=12, minute=28), large_screen=True)
    operate(app)
    app.tap("tab-2", "has_hours", "day-0", "choice-10:00", "choice-12:30", "close")
    app.tap("invitation-0", "party-2", "length-2")
    app.play_for(110)
    assert (app.offers("roll"), app.game.awake.is_held) == (True, True)
    app.play_for(45)
    assert (app.texts("closed"), app.game.awake.is_held, app.live) == (
        ["Stengt", "Vi opnar tysdag klokka 10:00."],
        True,
        None,
    )
    app.settings.change(audience_window=True, full_screen=False)
    app.game.second_screen.arrange()
    for screen in app, wall_of(app):
        assert (screen.says("Stengt", "closed"), screen.window.grabWindow().pixelColor(9, 9).name()) == (
            True,
            "#000000",
        )
    app.clock.stall(22 * 3600)
    app.play_for(1)
    assert (app.offers("invitation"), app.game.awake.is_held) == (True, True)


def test_visits_are_counted_once_by_day_and_saved_without_names(kiosk, documents):
    first = kiosk(at=MONDAY, minutes=600)
    first.tap("invitation-0", "party-2", "length-2")
    first.play_for(100)
    first.close()
    app = kiosk(at=MONDAY)
    app.tap("menu", "choose_leaver", "give_up-0", "ask_again", "give_up")
    app.play_for(1)
    operate(app)
    app.tap("end_game", "answer-0")
    assert (app.offers("invitation"), app.find("question")) == (True, None)
    operate(app)
    app.tap("tab-3")
    assert app.texts("visits-1") == ["Dei siste 30 dagane", "2", "1", "1", "2"]
    app.tap("save_visits", "save_here")
    app.let_it_work()
    rows = (documents / "kleppesto-2026-03-02.csv").read_text().splitlines()
    assert rows == ["date,games_begun,games_finished,minutes_played,people", "2026-03-02,1,1,2,2"]


@pytest.mark.parametrize("years_off", [2, -50])
def test_a_wrong_clock_erases_no_visits_and_the_newest_400_days_are_kept(kiosk, tmp_path, years_off):
    visits, days = Visits(tmp_path / "kiosk"), [MONDAY.date() - timedelta(back) for back in range(450)]
    visits.note(days={day.isoformat(): Day(begun=1) for day in days[:300]})
    app = kiosk(at=MONDAY + timedelta(365 * years_off))
    app.tap("invitation-0", "party-2", "length-2")
    app.play_for(1)
    app.close()
    visits = Visits(tmp_path / "kiosk")
    assert len(visits.settings.days) == 301
    visits.note(days={day.isoformat(): Day(begun=1) for day in days[1:401]})
    visits.count(days[0], begun=1)
    assert sorted(visits.settings.days, reverse=True) == [day.isoformat() for day in days[:400]]


def test_going_back_to_the_kiosk_keeps_the_pin_the_code_and_the_settings(launch, tmp_path):
    pins.set_pin(tmp_path, "4711", "123456789012")
    (tmp_path / "kiosk.json").write_text('{"venue": "Voss"}')
    before = {path: path.read_bytes() for path in tmp_path.glob("kiosk*.json")}
    app = launch()
    app.tap("settings")
    assert app.says("Tilbake til kiosken", "use_as_kiosk")
    app.tap("use_as_kiosk", "answer-0")
    assert (app.game.becomes_kiosk, {path: path.read_bytes() for path in before}) == (True, before)


@pytest.mark.parametrize(
    ("size", "language", "large"), [((1280, 800), "nn", False), ((800, 1280), "en", True), ((1024, 600), "nb", False)]
)
def test_every_page_of_the_kiosk_is_whole(kiosk, size, language, large):
    wordy = {"venue": "Askøy folkebibliotek, avdeling Kleppestø senter", "message": "Velkomen til oss! " * 7}
    lengths = ["standard", "short", "family"]
    app = kiosk(
        editions=["eventyr", "kleppesto"],
        hours=["00:00-24:00"] * 7,
        typed_names=True,
        more_lengths=lengths,
        language=language,
        **wordy,
    )
    app.resize(*size)
    app.table.set_paused(True)
    found = []

    def inspect(*taps):
        for name in taps:
            app.tap(name)
            app.settings.change(large_text=large)
            app.settle()
            found.extend(f"{name}: {fault}" for fault in inspection.faults(app, with_contrast=not large))

    found.extend(inspection.faults(app))
    inspect("invitation-0", "edition-eventyr", "party-6", "back", "party-1")
    operate(app)
    inspect(*(f"tab-{number}" for number in range(5)))
    # The field shows only how the message begins.
    assert [fault for fault in found if not fault.startswith("tab-1: cut short: 'Velkomen")] == []
