import QtQuick
import ".."

// A small round sign on its parent's corner.
Rectangle {
    property alias icon: symbol.name

    x: -3 * Theme.u
    y: -5 * Theme.u
    width: 26 * Theme.u
    height: width
    visible: icon !== ""
    radius: width / 2
    border.color: Theme.paper
    border.width: 2 * Theme.u

    Pictogram { id: symbol; anchors.centerIn: parent; size: 14; color: "white" }
}
