import QtQuick
import ".."
import "../controls"

Page {
    id: root

    Rectangle {
        id: card
        objectName: "card"
        width: root.width
        height: root.height
        radius: 13 * Theme.u
        color: Theme.deep

        transform: Scale { id: flip; origin.x: card.width / 2 }
        NumberAnimation { target: flip; property: "xScale"; from: 0; to: 1; duration: 260 * Theme.pace; easing.type: Easing.OutCubic; running: true }

        Picture {
            x: 48 * Theme.u
            y: 34 * Theme.u
            width: 100 * Theme.u
            source: root.turnPanel.art
        }

        Label {
            x: 8 * Theme.u
            y: 140 * Theme.u
            width: 180 * Theme.u
            height: 56 * Theme.u
            horizontalAlignment: Text.AlignHCenter
            text: root.turnPanel.title
            size: 23
            smallest: 15
            face: Theme.heading
            color: "white"
            wrapMode: Text.WordWrap
        }

        Rectangle {
            id: sheet
            anchors.fill: parent
            anchors.margins: 6 * Theme.u
            anchors.leftMargin: root.pane.width
            radius: 9 * Theme.u

            Label {
                anchors.fill: parent
                anchors.margins: 16 * Theme.u
                anchors.topMargin: 8 * Theme.u
                anchors.bottomMargin: effect.height + 14 * Theme.u
                text: root.turnPanel.detail
                size: 21
                smallest: 13
                face: Theme.heading
                wrapMode: Text.Wrap
            }

            Rectangle {
                id: effect
                x: 6 * Theme.u
                y: sheet.height - height - x
                width: sheet.width - 2 * x
                height: rule.height + 18 * Theme.u
                radius: 6 * Theme.u
                color: Theme.lit

                Label {
                    id: rule
                    anchors.centerIn: parent
                    width: parent.width - 20 * Theme.u
                    text: root.turnPanel.note
                    size: 16
                    face: Theme.bold
                    lineHeight: 0.9
                    wrapMode: Text.Wrap
                }
            }
        }
    }

    // Where no decision follows, however long the finger goes on tapping.
    ActionButton { x: 6 * Theme.u; y: root.height - height - x; width: root.pane.width - 2 * x; action: root.turnPanel.finish; color: Theme.paper }
}
