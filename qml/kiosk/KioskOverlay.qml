import QtQuick
import Kleppesto
import ".."
import "../controls"

// What a kiosk lays over all else: how long a game is kept, and the padlock that leads to the operator's pages.
Item {
    id: root

    required property KioskView view

    Panel {
        objectName: "keeping"
        anchors.horizontalCenter: parent.horizontalCenter
        y: 0.17 * root.height
        width: kept.width + 48 * Theme.u
        height: 54 * Theme.u
        visible: root.view.keeping !== ""
        color: Theme.lit

        Label { id: kept; anchors.centerIn: parent; text: root.view.keeping; size: 20; face: Theme.bold }
    }
    Button {
        objectName: "operator_key"
        x: root.width - width - y
        y: 16 * Theme.u
        visible: root.view.offersPadlock
        icon: "lock"
        color: Theme.paper
        dismisses: true
        Accessible.name: qsTr("Operator’s PIN")
        onActivated: root.view.askForPin()
    }
}
