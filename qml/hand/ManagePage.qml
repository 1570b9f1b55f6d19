pragma ComponentBehavior: Bound
import QtQuick
import ".."
import "../board"
import "../controls"

// The deed and the money buttons change places here, so that none of them lies where "buy" or "pay" does.
Page {
    id: root

    component Choice: ActionButton {
        width: root.pane.width
        height: 76 * Theme.u
        captionFirst: true
        size: 22
    }

    Label {
        id: heading
        x: 2 * Theme.u
        width: root.hand.deed.present ? root.pane.width - x : root.width
        height: 30 * Theme.u
        text: root.hand.deed.present && root.hand.note ? root.hand.note : root.hand.title
        size: root.hand.deed.present ? 18 : 24
        smallest: 13
        face: Theme.heading
    }

    Column {
        y: 40 * Theme.u
        spacing: 8 * Theme.u

        Choice { action: root.hand.primary }
        Choice { action: root.hand.secondary }
        Choice { action: root.hand.tertiary }
    }

    Outline {
        y: 40 * Theme.u
        width: root.width
        height: root.footRow.y - y - 8 * Theme.u
        visible: !root.hand.deed.present

        Column {
            anchors.centerIn: parent
            spacing: 8 * Theme.u

            Icon { anchors.horizontalCenter: parent.horizontalCenter; name: "pointer"; size: 40; color: Theme.mute }
            Label { anchors.horizontalCenter: parent.horizontalCenter; text: root.hand.detail; size: 18; face: Theme.bold }
            Label { anchors.horizontalCenter: parent.horizontalCenter; text: root.hand.note; size: 16; color: Theme.mute }
        }
    }

    DeedCard {
        x: root.footRow.x
        width: root.footRow.width
        height: root.footRow.y - 8 * Theme.u
        deed: root.hand.deed
    }

    ActionButton {
        anchors.fill: root.footRow
        anchors.rightMargin: undo.width + 6 * Theme.u
        action: root.hand.finish
        color: Theme.deep
    }

    ActionButton {
        id: undo
        anchors.right: parent.right
        y: root.footRow.y
        width: 70 * Theme.u
        action: root.hand.undo
        stacked: true
        size: 14
    }
}
