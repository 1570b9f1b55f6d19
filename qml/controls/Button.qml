pragma ComponentBehavior: Bound
import QtQuick
import ".."

Tappable {
    id: root

    property string text
    property string caption
    property string icon
    property alias iconRotation: symbol.rotation
    property color color: Theme.sand
    property real size: 18
    property real radius: 13 * Theme.u
    // The icon stands over the text.
    property bool stacked: false
    // The caption stands over the text.
    property bool captionFirst: false
    readonly property bool dark: color.hslLightness < 0.45
    readonly property color textColor: reason ? Theme.disabled : dark ? "white" : Theme.ink
    readonly property real lip: reason ? 0 : 3 * Theme.u

    implicitWidth: Theme.target(56)
    implicitHeight: Theme.target(56)
    Accessible.name: [text, caption].join(" ").trim()

    Rectangle {
        anchors.fill: parent
        anchors.topMargin: root.lip
        visible: !root.isCaught
        radius: root.radius
        color: root.reason ? Theme.paper : Qt.darker(root.color, root.dark ? 1.8 : 1.28)
        border.color: Theme.line
        border.width: root.reason ? 2 * Theme.u : 0
    }

    Rectangle {
        id: face
        opacity: root.isCaught ? 0.4 : 1
        y: root.down ? root.lip : 0
        width: root.width
        height: root.height - root.lip
        radius: root.radius
        color: root.reason ? "transparent" : root.down ? Qt.darker(root.color, 1.08) : root.color

        Grid {
            anchors.centerIn: parent
            columns: root.stacked ? 1 : 2
            spacing: root.stacked ? Theme.u : 8 * Theme.u
            horizontalItemAlignment: Grid.AlignHCenter
            verticalItemAlignment: Grid.AlignVCenter

            Pictogram {
                id: symbol
                name: root.icon
                size: root.stacked ? 21 : root.size + 4
                color: root.textColor
            }

            Item {
                id: words

                readonly property real room: face.width - (root.stacked ? 4 : root.icon ? root.size + 28 : 16) * Theme.u

                visible: root.text !== ""
                width: Math.min(room, Math.max(label.implicitWidth, small.implicitWidth))
                height: label.height + small.height

                Label {
                    id: label
                    x: (words.width - width) / 2
                    y: root.captionFirst ? small.height : 0
                    width: words.room
                    height: 1.36 * root.size * Theme.u * (root.caption ? 1 : Theme.textScale)
                    horizontalAlignment: Text.AlignHCenter
                    text: root.text
                    size: root.size
                    smallest: 13
                    face: Theme.bold
                    color: root.textColor
                }

                Label {
                    id: small
                    x: label.x
                    y: root.captionFirst ? 0 : label.height - 3 * Theme.u
                    width: words.room
                    height: root.caption ? 1.36 * size * Theme.u : 0
                    horizontalAlignment: Text.AlignHCenter
                    text: root.caption
                    size: root.captionFirst ? 17 : 13
                    smallest: 13
                    face: root.captionFirst ? Theme.bold : Theme.regular
                    color: root.textColor
                }
            }
        }
    }

    // On the corner, where the tapping finger does not hide it.
    Loader {
        x: root.width - 48 * Theme.u
        y: -16 * Theme.u
        active: root.isCaught
        sourceComponent: PauseRing { progress: root.pauseProgress }
    }
}
