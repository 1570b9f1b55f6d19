import QtQuick
import ".."
import "../controls"

// The token of the player that a page is about.
Rectangle {
    property alias art: picture.source

    radius: 13 * Theme.u
    color: Theme.cream

    Picture { id: picture; anchors.centerIn: parent; width: 140 * Theme.u }
}
