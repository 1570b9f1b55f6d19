from tests.ui import inspection


def test_the_file_picker_goes_in_and_out_of_folders_and_shows_only_what_fits(launch, documents):
    (documents / "Skule").mkdir()
    for name in ("Skule/Voss.KLEPPESTO", "Skule/brev.txt", "Skule/.gøymd.zip"):
        (documents / name).write_text("x")
    app = launch()
    app.tap("open_board", "file-Skule")
    assert [row.name for row in app.game.shell.prompts.files.shown.entries] == ["Voss.KLEPPESTO"]
    assert [*inspection.faults(app, with_contrast=True)] == []
    app.tap("folder_up", "file-Skule", "file-Voss.KLEPPESTO")
    app.let_it_work()
    assert app.says("Voss.KLEPPESTO kan ikkje opnast")
    assert app.says("Dette er ikkje ei brettfil")


def test_prose_has_signs_and_a_capital_in_each_sentence(launch):
    app = launch()
    app.tap("workshop", "tagline")
    app.type("hei du")
    app.tap("key-signs", "key-!", "key-signs")
    app.enter(" kom")
    assert app.says("Hei du! Kom")


def test_a_number_out_of_range_is_refused_with_the_range(launch):
    app = launch()
    app.tap("workshop", "tab-2", "price")
    app.enter("1")
    assert app.says("Skriv eit tal frå 2 til")
