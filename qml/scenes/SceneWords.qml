import QtQuick
import ".."
import "../controls"

Label {
    required property real k
    property real large: 28

    horizontalAlignment: Text.AlignHCenter
    size: large * k / Theme.u
    smallest: 13 * k / Theme.u
    growth: 1
    face: Theme.bold
}
