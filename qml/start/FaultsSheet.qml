pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

// Every fault in an edition's file.
Sheet {
    id: root

    required property UnusableRow file

    title: qsTr("%1 cannot be used").arg(file?.file ?? "")
    bodyWidth: 820 * Theme.u
    bodyHeight: advice.height + 12 * Theme.u + Math.min(list.contentHeight, 1000 * Theme.u)

    Label {
        id: advice

        width: parent.width
        text: qsTr("Correct the file and save it. The game then reads it again.")
        size: 16
        color: Theme.mute
        wrapMode: Text.Wrap
    }
    Scroller {
        id: list

        objectName: "faults"
        anchors.fill: parent
        anchors.topMargin: advice.height + 12 * Theme.u
        focus: true
        model: root.file?.faults ?? []
        delegate: Rectangle {
            id: row

            required property string modelData

            width: list.width - 10 * Theme.u
            height: fault.height + 20 * Theme.u
            radius: 12 * Theme.u
            color: Theme.cream

            Label { id: fault; x: 14 * Theme.u; y: 10 * Theme.u; width: row.width - 2 * x; text: row.modelData; size: 16; wrapMode: Text.Wrap }
        }
    }
}
