import QtQuick
import ".."
import "../controls"

// The fjord behind a row of boathouses, and the water in front of them.
Item {
    id: root

    required property real waterline

    // Its horizon stands behind the last row of houses, whatever the window's shape.
    Picture {
        width: root.width
        height: Math.max(root.height, (root.waterline - 130 * Theme.u) * 800 / 453)
        source: "../../resources/art/start/shore.svg"
        fillMode: Image.PreserveAspectCrop
        longestSide: 2560
        cache: false
    }
    // Dark enough for white words, also where the picture's water is shallow.
    Rectangle {
        y: root.waterline
        width: root.width
        height: root.height - y
        gradient: Gradient {
            GradientStop { position: 0; color: "#1B5F7E" }
            GradientStop { position: 1; color: "#12384F" }
        }
    }
}
