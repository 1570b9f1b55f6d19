pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

Sheet {
    id: root

    required property TableView table

    title: qsTr("Log")
    bodyWidth: 620 * Theme.u
    bodyHeight: 1000 * Theme.u
    Component.onCompleted: {
        table.updateLog();
        list.model = table.log.lines;
    }

    Scroller {
        id: list
        objectName: "log-list"
        anchors.fill: parent
        focus: true
        displayMarginEnd: 0
        spacing: 4 * Theme.u
        onAtYEndChanged: if (atYEnd && interactive) Qt.callLater(root.table.log.showOlder)

        delegate: LogLine {
            width: list.width - 12 * Theme.u
            size: 17
        }
    }

    Label {
        anchors.centerIn: parent
        visible: list.count === 0
        text: qsTr("Nothing has happened yet.")
        size: 18
        color: Theme.mute
    }
}
