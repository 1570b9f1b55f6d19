pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

Sheet {
    id: root

    required property LogView view

    side: Theme.readingSide
    title: qsTr("What has happened")
    bodyWidth: 620 * Theme.u
    bodyHeight: 1000 * Theme.u
    onClosed: view.close()

    Scroller {
        id: list
        objectName: "log-list"
        anchors.fill: parent
        focus: true
        displayMarginEnd: 0
        model: root.view.lines
        spacing: 4 * Theme.u
        onAtYEndChanged: if (atYEnd && interactive) Qt.callLater(root.view.showOlder)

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
