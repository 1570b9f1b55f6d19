import QtQuick
import ".."

// A value between a minus and a plus.
Item {
    id: root

    property string name
    property alias text: label.text

    signal stepped(direction: int)

    implicitHeight: less.height

    Button { id: less; objectName: `${root.objectName}-less`; icon: "minus"; Accessible.name: qsTr("Less: %1").arg(root.name); onActivated: root.stepped(-1) }
    Label {
        id: label

        x: less.width
        width: root.width - 2 * x
        height: less.height
        horizontalAlignment: Text.AlignHCenter
        size: 19
        smallest: 13
        face: Theme.bold
    }
    Button { objectName: `${root.objectName}-more`; x: root.width - width; icon: "plus"; Accessible.name: qsTr("More: %1").arg(root.name); onActivated: root.stepped(1) }
}
