from PySide6.QtGui import QGuiApplication, QInputMethodEvent

from tests.ui import inspection


def test_the_file_picker_goes_in_and_out_of_folders_and_shows_only_what_fits(launch, documents):
    (documents / "Skule").mkdir()
    for name in ("Skule/Voss.KLEPPESTO", "Skule/brev.txt", "Skule/.gøymd.zip"):
        (documents / name).write_text("x")
    app = launch()
    app.tap("more", "open_board", "file-Skule")
    assert [row.name for row in app.context.prompts.files.shown.entries] == ["Voss.KLEPPESTO"]
    assert [*inspection.faults(app, with_contrast=True)] == []
    app.tap("folder_up", "file-Skule", "file-Voss.KLEPPESTO")
    app.let_it_work()
    assert app.says("Voss.KLEPPESTO kan ikkje opnast")
    assert app.says("Dette er ikkje ei brettfil")


def test_prose_has_signs_and_a_capital_in_each_sentence(launch):
    app = launch()
    app.tap("more", "workshop", "tagline")
    app.type("hei du")
    app.tap("key-signs", "key-!", "key-signs")
    app.enter(" kom")
    assert app.says("Hei du! Kom")


def test_a_number_out_of_range_is_refused_with_the_range(launch):
    app = launch()
    app.tap("more", "workshop", "tab-2", "price")
    app.enter("1")
    assert app.says("Skriv eit tal frå 2 til")


def test_the_picker_says_that_it_leaves_files_out(launch, documents):
    (documents / "brev.txt").write_text("x")
    app = launch()
    app.tap("more", "open_board")
    assert app.says("Andre slag filer, som brev.txt")


def test_a_name_that_is_too_long_is_never_cut(launch):
    app = launch()
    app.tap("new_game", "name-0")
    longest = app.item("entry").parentItem().parentItem().property("longest")
    app.type("a" * (longest - 1))
    assert app.texts("room_left") == ["1 att"]
    app.enter("bcd")
    assert (app.texts("room_left"), app.texts("complaint")) == (["2 for mange"], [f"Det er plass til {longest} teikn."])
    app.tap("key-erase", "key-erase", "key-done")
    assert app.says(f"A{'a' * (longest - 2)}b", "name-0")


def test_a_long_text_is_seen_whole_in_several_lines(launch):
    app = launch()
    app.tap("more", "workshop", "tab-3", "story")
    entry = app.item("entry")
    entry.setProperty("text", ("Du finn ein gammal skatt under brygga. " * 9)[: app.context.prompts.shown.longest])
    app.settle()
    assert (app.texts("room_left"), entry.property("contentHeight") <= entry.height()) == (["0 att"], True)


def test_a_word_that_an_input_method_is_composing_is_taken_whole(launch):
    app = launch()
    app.tap("new_game", "name-0")
    app.type("ro")
    QGuiApplication.sendEvent(app.item("entry"), QInputMethodEvent("sa", []))
    app.tap("key-done")
    assert "Rosa" in app.texts("name-0")
