import QtQuick
import Kleppesto
import ".."
import "../controls"

// The menu button, with the clock, the bank's buildings and the warning that the game is not being saved.
Column {
    id: root

    required property TableView table
    // What the hand panel covers. The corner moves to the top if the panel is in the way.
    property rect avoid
    readonly property real margin: 12 * Theme.u
    readonly property real lowest: parent.height - height - margin
    readonly property bool beside: avoid.x + avoid.width <= parent.width - width - margin
    readonly property bool fitsLeft: avoid.x >= width + margin

    signal opened(page: int)
    signal resultWanted

    x: !beside && fitsLeft ? margin : parent.width - width - margin
    y: beside || fitsLeft || avoid.y + avoid.height <= lowest ? lowest : avoid.y - height - margin
    width: Math.max(...[warning, stock, clock, menu].map(part => part.visible ? part.width : 0))
    spacing: 8 * Theme.u

    Button {
        id: warning
        objectName: "save_warning"
        width: 170 * Theme.u
        visible: root.table.saveFault !== ""
        text: qsTr("Not saved!")
        caption: root.table.saveFault
        color: Theme.bad
        onActivated: Touch.explained(qsTr("You can play on. The game is saved as soon as the disk allows it."), warning)
    }

    BankStock { id: stock; anchors.right: parent.right; stock: root.table.stock }
    Button {
        id: clock

        objectName: "pause"
        anchors.right: parent.right
        width: 124 * Theme.u
        height: Theme.target(52)
        visible: text !== ""
        radius: height / 2
        text: root.table.clock.label
        icon: root.table.clock.warning ? "" : "pause"
        color: root.table.clock.warning ? Theme.bad : Theme.paper
        size: root.table.clock.warning ? 17 : 20
        onActivated: root.opened(Overlay.Pause)
    }
    Button {
        objectName: "show_result"
        anchors.right: parent.right
        visible: root.table.result.present
        radius: width / 2
        icon: "trophy"
        color: Theme.gold
        Accessible.name: qsTr("Result")
        onActivated: root.resultWanted()
    }

    Button {
        id: menu
        objectName: "menu"
        anchors.right: parent.right
        radius: width / 2
        icon: "menu"
        size: 22
        color: Theme.paper
        Accessible.name: qsTr("Menu")
        onActivated: root.opened(Overlay.Menu)
    }
}
