import QtQuick
import ".."
import "../controls"

Column {
    property alias title: title.text
    property alias detail: detail.text

    width: parent.width
    leftPadding: 8 * Theme.u
    bottomPadding: 10 * Theme.u

    Label { id: title; size: 34; face: Theme.heading }
    Label { id: detail; size: 16; color: Theme.mute }
}
