"""Plays the real QML with real touch events, on a clock that the test controls."""

import time
from functools import cache

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPointF, QRectF
from PySide6.QtGui import QInputEvent
from PySide6.QtTest import QTest

from kleppesto_qt.app.sound import Speaker
from kleppesto_qt.app.splash_window import SplashWindow
from kleppesto_qt.app.voice import Voice
from kleppesto_qt.app.window import GameWindow
from kleppesto_qt.session.session import Session
from kleppesto_qt.storage.editions import edition_files
from kleppesto_qt.storage.kiosk.kiosk_files import KioskFiles
from kleppesto_qt.storage.saves import saved_games
from kleppesto_qt.storage.settings import Settings, SettingsFile
from kleppesto_qt.texts import rulebook
from kleppesto_qt.viewmodels.kiosk.invitation import InvitationView
from kleppesto_qt.viewmodels.table.table import TableView
from tests.ui.clock import ControlledClock, RealClock


@cache
def touch_screen():
    return QTest.createTouchDevice()


class Recorder(Speaker):
    def __init__(self):
        super().__init__()
        self.played, self.music, self.ducked = [], ("", 0), []

    def play(self, name, volume):
        self.played.append((name, volume))

    def set_music(self, tune, volume):
        self.music = tune, volume

    def duck(self, is_ducked):
        self.ducked.append(is_ducked)


class Transcript(Voice):
    """Notes what the voice is asked to say, and starts no speech engine."""

    def __init__(self):
        super().__init__()
        self.lines, self.speaking = [], None

    def prepare(self):
        pass

    def say(self, text, language, volume):
        self.lines.append(text)
        self.speaking = text, language, volume

    def stop(self):
        self.speaking = None


class Stamper(QObject):
    """Gives input events the test's time. With a lag, they have waited that long to be handled."""

    def __init__(self, clock):
        super().__init__()
        self.clock, self.lag = clock, 0

    def eventFilter(self, watched, event):
        if isinstance(event, QInputEvent):
            event.setTimestamp(round(1000 * (self.clock.now() - self.lag)))
        return False


class Driver:
    """Runs the game as it ships. With `speed=None` the stored settings are left as they are.

    `while_loading` is called with the driver when the window is up, and the rest of the program is not.
    """

    def __init__(
        self,
        data_dir,
        scenario=None,
        size=(1280, 800),
        speed="normal",
        kiosk=False,
        present=False,
        clock=None,
        while_loading=None,
        voice=None,
        **settings,
    ):
        self.data_dir = data_dir
        self.speaker = Recorder()
        self.voice = voice or Transcript()
        if speed:
            SettingsFile(data_dir).store(Settings(**{"speed": speed} | settings))
        session = Session.from_scenario(scenario, saved_games.new_folder(data_dir)) if scenario else None
        self.clock = clock or ControlledClock()
        splash = SplashWindow(size, clock=self.clock, has_operator_corner=kiosk)
        if not (session or kiosk):
            splash.show_home(data_dir, None)
        self.window = splash.window
        self.stamper = Stamper(self.clock)
        self.window.requestActivate()
        assert QTest.qWaitForWindowExposed(self.window)
        self._fingers = {}
        self.window.installEventFilter(self.stamper)
        self.game = None
        if while_loading:
            while_loading(self)
        self.game = GameWindow(
            splash,
            data_dir,
            session,
            speaker=self.speaker,
            voice=self.voice,
            kiosk=KioskFiles(data_dir) if kiosk else None,
            present=present,
        )
        self.watch()

    def close(self):
        if self.game:
            self.game.close()
            self.clock.close()
            self.game = None

    @property
    def context(self):
        return self.game.app.context

    @property
    def navigator(self):
        return self.context.navigator

    @property
    def settings(self):
        return self.context.settings

    @property
    def screen(self):
        return self.navigator.screen

    @property
    def table(self):
        """The game on the table, also under a story or behind a kiosk's invitation. None if there is none."""
        invitation = self.navigator.find(InvitationView)
        return invitation.table if invitation else self.navigator.find(TableView)

    @property
    def live(self):
        return self.table and self.table.live

    @property
    def session(self):
        return self.live.session

    @property
    def state(self):
        return self.session.state

    @property
    def page(self):
        return self.table.turn_panel.shown.page

    def rules(self):
        """The sections that the dialog of rules has for the game, or for the board on the screen."""
        p = self.screen.phrases
        return rulebook.sections(p, self.state.rules if self.live else edition_files.rules_of(p.edition))

    def cash(self, player=0):
        return self.state.players[player].cash

    def settle(self):
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        # Rows and columns are laid out only when a frame is due.
        self.window.event(QEvent(QEvent.Type.UpdateRequest))

    def resize(self, width, height):
        self.window.showNormal()
        self.window.resize(width, height)
        self.settle()
        self.settle()

    def wait(self, seconds):
        """Time passes, and all that is due happens."""
        self.clock.run(seconds)

    def watch(self):
        """Waits, as a player would, until the token has arrived, the panel has turned and the board is whole."""
        self.clock.run(60, until=lambda: not (self.live and self.live.playback.moving))
        for _ in range(100):
            if not self._is_moving():
                break
            self.wait(0.11)
        self.settle()

    def let_it_work(self):
        """Until a file has been read or written."""
        for _ in range(3000):
            if not self.find("waiting"):
                return
            self.wait(0.1)
            QTest.qWait(10)
            # Qt's waiting keeps Python's other threads from running.
            time.sleep(0.005)
        raise AssertionError("the work never ends")

    def _is_moving(self):
        board = self.window.findChild(QObject, "board")
        panel = board and self.window.findChild(QObject, "panel-frame")
        return bool(panel) and (
            board.property("built") < 40 or (panel.rotation() - 90 * panel.property("side")) % 360 != 0
        )

    def play_for(self, seconds):
        self.wait(seconds)
        self.settle()

    def let_computers_play(self, moves=1000):
        """Until the game waits for a person."""
        for _ in range(moves):
            self.clock.run(60, until=lambda: not self.live.playback.moving)
            if not self.table.autopilot.has_a_plan:
                break
            before = self.state, self.page
            self.clock.run(10, until=lambda before=before: self.state is not before[0] or self.page != before[1])
        self.watch()

    def items(self, root=None, skip=()):
        """Every visible item. `findChild` would miss delegates."""
        for child in (root or self.window.contentItem()).childItems():
            if child.isVisible():
                yield child
                if not (skip and child.objectName().startswith(skip)):
                    yield from self.items(child, skip)

    def find(self, name):
        """A name such as paddle-1/bid looks inside the first."""
        outer, _, name = name.rpartition("/")
        items = self.items(self.item(outer) if outer else None, skip="square-")
        found = [item for item in items if item.objectName() == name]
        usable = [item for item in found if item.isEnabled() and item.property("reason") in (None, "")]
        return next(iter(usable or [item for item in found if item.isEnabled()] or found), None)

    def item(self, name):
        item = self.find(name)
        assert item is not None, f"{name} is not on the screen, which says {self.texts()}"
        return item

    def offers(self, name):
        item = self.find(name)
        return item is not None and item.isEnabled() and not item.property("reason")

    def box(self, item):
        item = self.item(item) if isinstance(item, str) else item
        return item.mapRectToScene(QRectF(0, 0, item.width(), item.height()))

    def middle(self, target):
        return target if isinstance(target, QPointF) else self.box(target).center()

    def texts(self, name=None):
        """What can be read, with plain spaces. Squares are left out unless one is named."""
        root = self.item(name) if name else None
        items = [*([root] if root else []), *self.items(root, skip="square-")]
        found = (item.property("text") for item in items if item.inherits("QQuickText"))
        return [text.replace("\N{NO-BREAK SPACE}", " ") for text in found if text]

    def says(self, words, name=None):
        return any(words in text for text in self.texts(name))

    def fingers_down(self):
        return [*self._fingers]

    def touch(self, down=None, up=(), move=None, draw=True):
        """One touch event. `down` and `move` map fingers to targets."""
        sequence = QTest.touchEvent(self.window, touch_screen(), False)
        for finger in self._fingers.keys() - set(up) - set(move or ()):
            # PySide's `stationary` would send the finger's last state again.
            sequence.move(finger, self._fingers[finger], self.window)
        for act, targets in ((sequence.press, down), (sequence.move, move)):
            for finger, target in (targets or {}).items():
                self._fingers[finger] = self.middle(target).toPoint()
                act(finger, self._fingers[finger], self.window)
        for finger in up:
            sequence.release(finger, self._fingers.pop(finger), self.window)
        sequence.commit(draw)
        if draw:
            self.settle()

    def scroll_to(self, name):
        """Brings a control in a list into view."""
        item = view = self.item(name)
        while view and not (view.inherits("QQuickFlickable") and view.property("interactive")):
            view = view.parentItem()
        if view and not self.box(view).contains(self.middle(item)):
            most = view.property("contentHeight") - view.height()
            wanted = view.property("contentY") + view.mapFromItem(item, QPointF()).y()
            view.setProperty("contentY", min(wanted, most) + view.property("originY"))
            self.settle()

    def tap(self, *targets, after=1.0, hold=0.06, finger=0, watch=True):
        """Each tap comes `after` seconds after things have come to rest, or with `watch=False` after the last."""
        for target in targets:
            self.wait(after)
            self.settle()
            if isinstance(target, str) and target.startswith("option-"):
                self.scroll_to(target)
            self.touch(down={finger: target}, draw=False)
            self.wait(hold)
            self.touch(up=[finger], draw=False)
            self.watch() if watch else self.settle()

    def type(self, text):
        self.tap(*(f"key-{letter}" for letter in text.lower()), after=0.1)

    def open_pin_pad(self):
        """Opens the kiosk's PIN pad."""
        self.tap(QPointF(40, 40), hold=3.1)
        self.tap("operator_key")

    def enter(self, digits):
        self.type(digits)
        self.tap("key-done", after=0.1)

    def choose(self, *targets):
        """Taps things behind "Change", from "Who is playing?" and back to it."""
        self.tap("change", *targets, "done")

    def set_amounts(self, **amounts):
        """From "Who is playing?", and back to it."""
        self.tap("change", "options")
        for name, amount in amounts.items():
            self.tap(f"option-{name}")
            self.enter(str(amount))
        self.tap("done", "done")

    def wait_for_pictures(self):
        for _ in range(500):
            if all(
                item.property("progress") == 1
                for item in self.items(skip="square-")
                if item.property("asynchronous") and item.inherits("QQuickImage")
            ):
                return
            QTest.qWait(10)

    def picture(self, path):
        self.play_for(0.35)
        self.wait_for_pictures()
        assert self.window.grabWindow().save(str(path))


class RunningDriver(Driver):
    """Plays in real time in a window that the game has opened by itself."""

    def __init__(self, game):
        self.game, self.window, self.clock, self._fingers = game, game.window, RealClock(), {}
