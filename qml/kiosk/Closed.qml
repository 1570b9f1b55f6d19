pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

// What each display shows outside the opening hours. It is black, since the display stays on.
Rectangle {
    id: root

    required property ClosedView view

    objectName: "closed"
    color: "black"

    Column {
        anchors.centerIn: parent
        spacing: 12 * Theme.u

        Repeater {
            model: [root.view.venue, qsTr("Closed"), root.view.opening]

            Label {
                required property string modelData
                required property int index

                width: root.width - 80 * Theme.u
                horizontalAlignment: Text.AlignHCenter
                text: modelData
                size: index === 1 ? 72 : 28
                face: index === 1 ? Theme.heading : Theme.bold
                color: "#9AA7B2"
                wrapMode: Text.Wrap
            }
        }
    }
}
