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
    readonly property bool down: handler.pressed
    property real shownAt: 0
    property int stampWhenTouched: 0

    signal activated(stamp: int)

    function arm(): void {
        shownAt = Touch.guard.now();
    }

    function fire(stamp: int): void {
        if (reason)
            Touch.explained(reason, root);
        else
            activated(stamp);
    }

    function fireWithoutTouch(): void {
        if (!guarded || Touch.guard.isArmed(shownAt))
            fire(stamp);
    }

    function judge(position: point): void {
        if (!guarded || reason) {
            if (Touch.guard.isFinger(position))
                fire(stampWhenTouched);
            return;
        }
        const objection = Touch.guard.objection(position, Math.max(shownAt, Touch.reshapedAt));
        if (objection === "crowded")
            Touch.explained(qsTr("One finger at a time, please."), root);
        else if (objection === "held")
            Touch.explained(qsTr("Tap briefly, without holding."), root);
        else if (!objection)
            fire(stampWhenTouched);
    }

    activeFocusOnTab: true
    Accessible.role: Accessible.Button
    Accessible.onPressAction: fireWithoutTouch()
    Keys.onPressed: event => {
        event.accepted = [Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter].includes(event.key);
        if (event.accepted && !event.isAutoRepeat)
            fireWithoutTouch();
    }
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
        onPressedChanged: if (pressed) root.stampWhenTouched = root.stamp
        onTapped: point => root.judge(point.scenePosition)
    }

    Rectangle {
        z: 10
        anchors.fill: parent
        anchors.margins: -2 * Theme.u
        visible: root.activeFocus
        radius: 14 * Theme.u
        color: "transparent"
        border.color: "#0A66FF"
        border.width: 3 * Theme.u
    }
}
