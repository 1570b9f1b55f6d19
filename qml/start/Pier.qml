import QtQuick
import ".."

Rectangle {
    id: root

    height: 20 * Theme.u
    color: "#7A5B3F"

    Rectangle { width: root.width; height: 0.6 * root.height; color: "#B98D68" }
}
