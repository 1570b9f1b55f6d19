import QtQuick
import ".."
import "../controls"

// A button whose picture says what it does. Its word is for whoever can read.
ActionButton {
    id: root

    // The word stands under the picture, where the button is not much wider than it is high.
    readonly property bool isUpright: width < 1.9 * height
    readonly property color wordColor: reason ? Theme.disabled : dark ? "white" : Theme.ink

    text: ""
    radius: 16 * Theme.u
    color: action.gold ? Theme.gold : Theme.deep
    Accessible.name: action.label

    Row {
        id: pictures

        x: root.isUpright ? (root.width - width) / 2 : 12 * Theme.u
        y: 5 * Theme.u + (root.down ? root.lip : 0)
        height: Math.min(root.height - (root.isUpright ? 36 : 13) * Theme.u, 96 * Theme.u)
        opacity: root.reason ? 0.35 : 1

        Picture { objectName: "button_picture"; width: Math.min(height * 116 / 84, root.width - 8 * Theme.u); height: pictures.height; source: root.action.picture }
        Picture { anchors.verticalCenter: parent.verticalCenter; width: 0.85 * pictures.height; visible: String(root.action.token) !== ""; source: root.action.token }
    }
    Label {
        x: root.isUpright ? 4 * Theme.u : pictures.x + pictures.width + 4 * Theme.u
        y: root.isUpright ? pictures.y + pictures.height : 0
        width: root.width - x - (root.isUpright ? 4 : 8) * Theme.u
        height: root.height - y - root.lip
        horizontalAlignment: Text.AlignHCenter
        text: root.action.label
        size: root.isUpright ? 22 : root.height > 90 * Theme.u ? 36 : 27
        smallest: 11
        growth: 1
        face: Theme.black
        color: root.wordColor
    }
}
