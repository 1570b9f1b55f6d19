pragma ComponentBehavior: Bound
import QtQuick
import ".."
import "../controls"

// Two lines on what is going on, with the last throw before them.
Item {
    id: root

    property list<int> dice
    // Stands in place of the dice.
    property url art
    property string title
    property string detail
    property color detailColor: Theme.mute

    Row {
        id: thrown
        anchors.verticalCenter: parent.verticalCenter
        spacing: 4 * Theme.u
        rightPadding: root.dice.length ? 7 * Theme.u : 0

        Picture { id: picture; width: 58 * Theme.u; visible: root.art.toString() !== ""; source: root.art }
        Repeater {
            model: picture.visible ? 0 : root.dice.length

            Die {
                required property int index

                width: 34 * Theme.u
                value: root.dice[index] ?? 1
            }
        }
    }

    Label {
        id: heading
        objectName: "panel-title"
        x: thrown.width + 2 * Theme.u
        width: root.width - x
        height: root.height - small.height - 2 * Theme.u
        verticalAlignment: Text.AlignBottom
        text: root.title
        size: 18
        smallest: 13
        face: Theme.bold
        lineHeight: lineCount > 1 ? 0.8 : 1
        wrapMode: Text.Wrap
        elide: Text.ElideRight
    }

    Label {
        id: small
        objectName: "panel-detail"
        x: heading.x
        y: heading.height - 2 * Theme.u
        width: heading.width
        height: root.detail ? 22 * Theme.u : 14 * Theme.u
        text: root.detail
        size: 14
        smallest: 13
        color: root.detailColor
    }
}
