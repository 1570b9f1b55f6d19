pragma ComponentBehavior: Bound
import QtQuick
import ".."

// The pages of a panel, on its dark head.
Row {
    id: root

    property list<string> labels
    property list<string> icons
    property int current

    signal chosen(index: int)

    height: Theme.target(56)
    spacing: 4 * Theme.u

    Repeater {
        model: root.labels.length

        Tappable {
            id: tab

            required property int index
            readonly property bool selected: index === root.current

            objectName: `tab-${index}`
            width: (root.width + root.spacing) / root.labels.length - root.spacing
            height: root.height
            Accessible.role: Accessible.PageTab
            Accessible.name: label.text
            Accessible.selected: selected
            onActivated: root.chosen(index)

            Rectangle { anchors.fill: parent; topLeftRadius: 12 * Theme.u; topRightRadius: topLeftRadius; color: tab.selected ? Theme.paper : Qt.alpha("white", 0.12) }
            Pictogram { x: (tab.width - width) / 2; y: tab.height / 2 - 23 * Theme.u; name: root.icons[tab.index]; color: label.color }
            Label {
                id: label

                y: tab.height / 2
                width: tab.width
                height: 24 * Theme.u
                horizontalAlignment: Text.AlignHCenter
                text: root.labels[tab.index]
                size: 16
                smallest: 13
                face: Theme.bold
                color: tab.selected ? Theme.ink : "white"
            }
        }
    }
}
