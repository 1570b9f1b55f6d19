import QtQuick
import Kleppesto
import ".."

// Anything that can be pressed. Finger, pen, mouse, keyboard and screen reader all end up in `attempt`.
Item {
    id: root

    // Why it is not allowed. A tap then shows this, and does nothing else.
    property string reason
    // What is at stake, which sets how deliberate a press must be: see TouchGuard.
    property bool dismisses: false
    property bool guarded: false
    property bool movesMoney: false
    property bool costsNothing: false
    // Changes when the control comes to mean something new.
    property int stamp: 0
    // One person's own part of the screen, while several press at once. A press there counts as it was when the
    // finger came down, and fingers elsewhere do not disturb it.
    property Item zone: null
    // A backdrop, which nobody aims at. It does not say why a touch did nothing.
    property bool isBackdrop: false
    // Takes the keyboard's focus when nothing else has it.
    property bool isDefault: false
    property bool showsFocus: true
    // A finger may slide off it. The stroke is how far it went from its landing, in the window.
    property bool takesFlicks: false
    property point landing
    property point stroke
    // Counted by Pointers.qml.
    property int contacts: 0
    readonly property bool down: contacts > 0
    readonly property bool isLive: visible && enabled
    property real shownAt: 0
    // Below 1 while it waits for a pause, having come up under a finger that is still tapping.
    readonly property real pauseProgress: guarded && !costsNothing && isLive && !reason && Touch.guard.revision > 0
                                          ? Touch.guard.pauseProgress(objectName, shownAt, boxOf(root)) : 1
    readonly property bool isCaught: pauseProgress < 1

    signal activated(stamp: int)

    function boxOf(item: Item): rect {
        return item ? item.mapToItem(null, Qt.rect(0, 0, item.width, item.height)) : Qt.rect(0, 0, 0, 0);
    }

    function arm(): void {
        shownAt = Touch.guard.now();
        if (!isLive)
            focus = false;
        if (isDefault)
            Touch.refocus();
    }

    function showing(): var {
        return {stamp, reason, shownAt};
    }

    // `touched` is the showing that the press began on.
    function attempt(touched: var): void {
        if (!isLive)
            return;
        const judged = zone ? touched : showing();
        const stakes = judged.reason ? Stakes.Harmless
                     : guarded ? (movesMoney ? Stakes.Money : costsNothing ? Stakes.FreeMove : Stakes.Decision)
                     : dismisses ? Stakes.Dismissal : Stakes.Harmless;
        const objection = Touch.guard.objection(objectName, stakes, judged.shownAt, takesFlicks ? Qt.rect(-1e5, -1e5, 2e5, 2e5) : boxOf(root), boxOf(zone));
        if (!(objection || judged.reason))
            activated(touched.stamp);
        else if (!isBackdrop)
            Touch.explain(objection || judged.reason, root);
    }

    function attemptByReader(): void {
        const guard = Touch.guard;
        guard.beginReaderPress(mapToItem(null, width / 2, height / 2));
        attempt(showing());
        guard.endPress();
    }

    activeFocusOnTab: true
    Accessible.role: Accessible.Button
    Accessible.onPressAction: attemptByReader()
    Keys.onPressed: event => {
        event.accepted = [Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter].includes(event.key);
        if (event.accepted && !event.isAutoRepeat) {
            const guard = Touch.guard;
            guard.beginKeyPress();
            attempt(showing());
            guard.endPress();
        }
    }
    onActiveFocusChanged: Touch.focused = activeFocus ? root : Touch.focused === root ? null : Touch.focused
    onIsLiveChanged: arm()
    onStampChanged: arm()
    onReasonChanged: arm()
    Component.onCompleted: arm()

    Loader {
        z: 10
        anchors.fill: parent
        anchors.margins: -3 * Theme.u
        active: root.activeFocus && Touch.byKeyboard && root.showsFocus
        sourceComponent: FocusRing {}
    }
    Connections {
        target: root.isDefault ? Touch : null

        function onFocusWanted(): void {
            if (root.isLive && !Touch.focused?.activeFocus)
                root.forceActiveFocus();
        }
    }
}
