pragma ComponentBehavior: Bound
import QtQuick
import ".."

Item {
    id: root

    property int value: 1
    // Which of the nine places, counted in rows, hold a pip.
    readonly property list<int> pips: [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]][value - 1] ?? []

    height: width

    Rectangle {
        y: 0.06 * root.height
        width: root.width
        height: root.height
        radius: 0.2 * width
        color: "#9AA5AE"
        antialiasing: true
    }

    Rectangle {
        anchors.fill: parent
        radius: 0.2 * width
        border.color: "#9AA5AE"
        border.width: Theme.u
        antialiasing: true
    }

    Repeater {
        model: 9

        Rectangle {
            required property int index

            visible: root.pips.includes(index)
            x: root.width * (0.26 + 0.24 * (index % 3)) - width / 2
            y: root.width * (0.26 + 0.24 * Math.floor(index / 3)) - width / 2
            width: 0.18 * root.width
            height: width
            radius: width / 2
            color: Theme.ink
        }
    }
}
