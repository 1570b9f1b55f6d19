"""A press waits for the game's own save and for nothing else, and no frame comes before that save."""

import os
import time

from PySide6.QtCore import QPointF

from kleppesto_qt.storage.files import durable
from kleppesto_qt.storage.saves import saved_games
from kleppesto_qt.storage.settings import SettingsFile


def test_only_the_games_own_save_is_written_inside_a_press(launch, monkeypatch, tmp_path):
    app = launch()
    written = []
    write = durable.write_synced
    monkeypatch.setattr(durable, "write_synced", lambda path, content: (written.append(path), write(path, content)))
    inside_presses = set()
    for name in ("settings", "large_text", "close", "new_game", "start_game", "dismiss_tip", "roll"):
        app.play_for(3)
        app.touch(down={0: name})
        written.clear()
        app.touch(up=[0])
        inside_presses |= {path.name.split(".")[0] for path in written}
    assert inside_presses == {"save", "games"}
    app.play_for(1)
    stored = SettingsFile(tmp_path).settings
    assert (stored.large_text, stored.last_game.edition, stored.tips_seen_by) == (
        True,
        "kleppesto",
        {"Anker": ["throw"]},
    )


def test_a_setting_is_kept_when_the_window_closes_at_once(launch, tmp_path):
    app = launch()
    app.tap("settings")
    app.tap("large_text", watch=False)
    app.close()
    assert SettingsFile(tmp_path).settings.large_text


def test_no_frame_shows_what_a_slow_disk_has_not_saved(table, monkeypatch):
    app = table(dice=[[1, 2]])
    sync = os.fsync
    monkeypatch.setattr(os, "fsync", lambda descriptor: (time.sleep(0.05), sync(descriptor)))
    folder = saved_games.saved_games(app.data_dir)[0]
    frames = []
    app.window.afterAnimating.connect(lambda: frames.append(folder.read().game.state == app.state))
    app.tap("roll", "buy", "undo", "buy", "end_turn")
    assert (len(frames) > 5, all(frames)) == (True, True)


def test_the_panel_turns_as_a_picture_with_its_own_corners(table):
    app = table(dice=[[4, 6]])
    app.tap("roll")
    app.tap("end_turn", watch=False)
    app.play_for(0.14)
    frame = app.item("panel-frame")
    panel = app.item("turn-panel")
    picture = app.window.grabWindow()
    assert frame.rotation() % 90
    assert any(item.inherits("QQuickShaderEffectSource") for item in app.items(frame))
    corners = [(1, 1), (7, 7), (panel.width() - 1, panel.height() - 1), (panel.width() - 7, panel.height() - 7)]
    colours = [picture.pixelColor(panel.mapToScene(QPointF(*corner)).toPoint()).name() for corner in corners]
    assert "#000000" not in colours
