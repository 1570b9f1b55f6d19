import QtQuick
import Kleppesto
import ".."
import "../controls"

// The menu button, which never moves, with the clock, the bank's buildings and the warning that nothing is saved.
Grid {
    id: root

    required property TableView table
    readonly property bool isRow: parent.height > parent.width
    readonly property real margin: 8 * Theme.u
    // The plaques keep clear of this. It has room for the clock, which any game can get in its last round.
    readonly property rect reserved: {
        const stocks = stock.visible ? 1 : 0;
        const timers = table.hasThinkingTime ? 1 : 0;
        const across = isRow ? menu.width + (1 + stocks + timers) * (clock.width + spacing) + (warning.visible ? warning.width + spacing : 0) : warning.visible ? warning.width : clock.width;
        const down = menu.height + (isRow ? 0 : clock.height + spacing + stocks * (stock.height + spacing) + timers * (thinking.height + spacing) + (warning.visible ? warning.height + spacing : 0));
        return Qt.rect(parent.width - margin - across, parent.height - margin - down, across, down);
    }

    signal resultWanted

    x: parent.width - width - margin
    y: parent.height - height - margin
    columns: isRow ? [warning, thinking, stock, clock, trophy, menu].filter(part => part.visible).length || 1 : 1
    spacing: 6 * Theme.u
    horizontalItemAlignment: Grid.AlignRight
    verticalItemAlignment: Grid.AlignBottom

    Button {
        id: warning

        objectName: "save_warning"
        width: 164 * Theme.u
        visible: root.table.saveFault !== ""
        text: qsTr("Not saved!")
        caption: root.table.saveFault
        color: Theme.bad
        onActivated: Touch.explained(qsTr("You can play on. The game is saved as soon as the disk allows it."), warning)
    }
    Rectangle {
        id: thinking

        objectName: "thinking"
        width: 124 * Theme.u
        height: 40 * Theme.u
        visible: root.table.thinking.label !== ""
        radius: height / 2
        color: root.table.thinking.isUp ? Theme.bad : Theme.night

        Label { anchors.fill: parent; anchors.margins: 4 * Theme.u; horizontalAlignment: Text.AlignHCenter; text: root.table.thinking.label; size: 22; smallest: 13; face: Theme.black; color: "white" }
    }
    BankStock { id: stock; stock: root.table.stock }
    Button {
        id: clock

        objectName: "pause"
        width: 124 * Theme.u
        height: Theme.target(52)
        visible: text !== ""
        radius: height / 2
        text: root.table.clock.label
        icon: root.table.clock.isTicking ? "pause" : ""
        color: root.table.clock.warning ? Theme.bad : Theme.paper
        size: root.table.clock.isTicking ? 20 : 17
        onActivated: root.table.pause()
    }
    Button {
        id: trophy

        objectName: "show_result"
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
        radius: width / 2
        icon: "menu"
        size: 22
        color: Theme.paper
        Accessible.name: qsTr("Menu")
        onActivated: root.table.openMenu()
    }
}
