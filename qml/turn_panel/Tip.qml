import QtQuick
import Kleppesto
import ".."
import "../controls"

// A tip for a first game. Play goes on whether it is dismissed or not.
Panel {
    id: root

    required property TipView tip

    objectName: "tip"
    height: 66 * Theme.u
    visible: tip.words !== ""
    color: Theme.lit

    Pictogram { x: 14 * Theme.u; anchors.verticalCenter: parent.verticalCenter; name: "info"; size: 26 }
    Label {
        x: 50 * Theme.u
        width: closer.x - x
        height: root.height
        text: root.tip.words
        size: 16
        smallest: 13
        face: Theme.bold
        lineHeight: 0.9
        wrapMode: Text.Wrap
    }
    IconButton {
        id: closer

        objectName: "dismiss_tip"
        x: root.width - width - 2 * Theme.u
        anchors.verticalCenter: parent.verticalCenter
        icon: "x"
        color: Theme.ink
        Accessible.name: qsTr("Dismiss the tip")
        onActivated: root.tip.dismiss()
    }
}
