import QtQuick
import ".."

// Anything that takes a tap. Every touch in the game comes through here.
Item {
    id: root

    // Why it is not allowed. A tap then shows this, and does nothing else.
    property string reason
    // Takes only a deliberate touch: see TouchGuard.
    property bool guarded: false
    // Changes when the control comes to mean something new.
    property int stamp: 0
    // One person's own part of the screen, while several press at once. A press there counts as it was when the
    // finger came down, and fingers elsewhere do not disturb it.
    property Item zone: null
    // Takes the keyboard's focus when nothing else has it.
    property bool isDefault: false
    property bool showsFocus: true
    readonly property bool down: handler.pressed
    property real shownAt: 0
    property var whenTouched: ({stamp: 0, reason: "", shownAt: 0})

    signal activated(stamp: int)

    function arm(): void {
        shownAt = Touch.guard.now();
        if (!(visible && enabled))
            focus = false;
        if (isDefault)
            Touch.refocus();
    }

    function fire(stamp: int, reason: string): void {
        if (reason)
            Touch.explained(reason, root);
        else
            activated(stamp);
    }

    function fireWithoutTouch(): void {
        if (!guarded || Touch.guard.isArmed(shownAt))
            fire(stamp, reason);
    }

    function judge(position: point): void {
        const judged = zone ? whenTouched : root;
        if (!guarded || judged.reason) {
            if (Touch.guard.isFinger(position))
                fire(whenTouched.stamp, judged.reason);
            return;
        }
        const area = zone ? zone.mapToItem(null, Qt.rect(0, 0, zone.width, zone.height)) : Qt.rect(0, 0, 0, 0);
        const objection = Touch.guard.objection(position, Math.max(judged.shownAt, Touch.reshapedAt), area);
        if (objection === "crowded")
            Touch.explained(qsTr("One finger at a time, please."), root);
        else if (objection === "held")
            Touch.explained(qsTr("Tap briefly, without holding."), root);
        else if (!objection)
            fire(whenTouched.stamp, judged.reason);
    }

    activeFocusOnTab: true
    Accessible.role: Accessible.Button
    Accessible.onPressAction: fireWithoutTouch()
    Keys.onPressed: event => {
        event.accepted = [Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter].includes(event.key);
        if (event.accepted && !event.isAutoRepeat)
            fireWithoutTouch();
    }
    onActiveFocusChanged: Touch.focused = activeFocus ? root : Touch.focused === root ? null : Touch.focused
    onVisibleChanged: arm()
    onEnabledChanged: arm()
    onStampChanged: arm()
    onReasonChanged: arm()
    Component.onCompleted: arm()

    TapHandler {
        id: handler
        // An exclusive grab, so that the tap does not also reach what lies beneath.
        gesturePolicy: TapHandler.ReleaseWithinBounds
        longPressThreshold: 0
        onPressedChanged: if (pressed) root.whenTouched = {stamp: root.stamp, reason: root.reason, shownAt: root.shownAt}
        onTapped: point => root.judge(point.scenePosition)
    }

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
            if (root.visible && root.enabled && !Touch.focused?.activeFocus)
                root.forceActiveFocus();
        }
    }
}
