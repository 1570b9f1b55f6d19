pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

Sheet {
    id: root

    required property RecordView view
    readonly property real rowHeight: 68 * Theme.u

    objectName: "record"
    title: qsTr("Records")
    bodyWidth: 680 * Theme.u
    bodyHeight: Math.max(1, Math.min(view.people.count, 6.5)) * (rowHeight + 6 * Theme.u)
    onClosed: view.close()

    Label { anchors.fill: parent; text: root.view.note; size: 19; color: Theme.mute; wrapMode: Text.Wrap }
    Scroller {
        anchors.fill: parent
        model: root.view.people
        delegate: Item {
            id: row

            required property RecordRow modelData

            width: ListView.view.width
            height: root.rowHeight

            Label { id: name; width: faces.x - 8 * Theme.u; height: 34 * Theme.u; text: row.modelData.name; size: 24; smallest: 13; face: Theme.heading }
            Label { y: name.height; width: name.width; height: 26 * Theme.u; text: row.modelData.figures; size: 17; smallest: 11; color: Theme.mute }
            Row {
                id: faces

                x: row.width - width - 12 * Theme.u
                anchors.verticalCenter: parent.verticalCenter

                Repeater {
                    model: row.modelData.beaten

                    Picture { required property string modelData; width: 44 * Theme.u; source: modelData }
                }
            }
        }
    }
}
