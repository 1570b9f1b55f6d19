import QtQuick
import ".."

// A page over the screen. It is no Popup, since a Popup cannot turn with its parent.
FocusScope {
    id: root

    default property alias content: body.data
    property string title
    property real bodyWidth: 440 * Theme.u
    property real bodyHeight: 300 * Theme.u
    // Quarter turns clockwise from the bottom.
    property int side: 0
    readonly property bool isWide: (width > height) === (side % 2 === 0)
    readonly property real padding: 20 * Theme.u
    readonly property real headerHeight: 72 * Theme.u

    signal closed

    Accessible.role: Accessible.Dialog
    Accessible.name: title
    Keys.onEscapePressed: closed()
    onEnabledChanged: if (enabled) forceActiveFocus()
    Component.onCompleted: forceActiveFocus()

    Scrim {
        anchors.fill: parent
        page: panel
        onActivated: root.closed()
    }

    Panel {
        id: panel
        objectName: "sheet"
        anchors.centerIn: parent
        width: Math.min(root.bodyWidth + 2 * root.padding, (root.side % 2 ? root.height : root.width) - root.padding)
        height: Math.min(root.bodyHeight + root.headerHeight + root.padding,
                         (root.side % 2 ? root.width : root.height) - 2 * root.padding)
        rotation: 90 * root.side
        radius: 22 * Theme.u

        Label {
            x: root.padding + 2 * Theme.u
            width: closer.x - x
            height: root.headerHeight
            text: root.title
            size: 30
            smallest: 16
            face: Theme.heading
        }

        IconButton {
            id: closer
            objectName: "close"
            x: parent.width - width - 10 * Theme.u
            y: (root.headerHeight - height) / 2
            icon: "x"
            Accessible.name: qsTr("Close")
            onActivated: root.closed()
        }

        Item {
            id: body
            anchors.fill: parent
            anchors.margins: root.padding
            anchors.topMargin: root.headerHeight
        }
    }
}
