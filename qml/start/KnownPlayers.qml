pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// The names of those who have played before. A tap seats one, or after "Forget" forgets one.
Item {
    id: root

    required property KnownPlayersView known
    readonly property real gap: 10 * Theme.u
    readonly property real room: width - caption.width - forgetting.width - 2 * gap

    height: Theme.target(56)
    visible: known.hasAny

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        spacing: root.gap

        Label { id: caption; height: root.height; visible: list.count > 0; text: root.known.isForgetting ? qsTr("Tap to forget:") : qsTr("Played before:"); size: 17; face: Theme.bold; color: "white" }
        Scroller {
            id: list

            objectName: "known-list"
            width: Math.min(root.room, contentWidth)
            height: root.height
            orientation: ListView.Horizontal
            spacing: 8 * Theme.u
            model: root.known.names
            delegate: Pill {
                required property string modelData

                objectName: `known-${modelData}`
                text: modelData
                icon: root.known.isForgetting ? "x" : "plus"
                size: 19
                color: root.known.isForgetting ? Theme.bad : "#2F708E"
                textColor: "white"
                // The names move up when one goes, so a double tap would take the next one too.
                dismisses: true
                onActivated: {
                    if (root.known.isForgetting)
                        Touch.explain(root.known.forgetName(modelData), root);
                    else
                        Touch.explain(root.known.seatPerson(modelData), root);
                }
            }
        }
        Pill {
            id: forgetting

            objectName: "forget_names"
            text: root.known.isForgetting ? qsTr("Done") : qsTr("Forget a name")
            color: Qt.alpha(Theme.night, 0.35)
            textColor: "white"
            onActivated: root.known.toggleForgetting()
        }
    }
}
