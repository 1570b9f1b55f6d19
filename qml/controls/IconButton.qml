import QtQuick
import ".."

Tappable {
    id: root

    property alias icon: symbol.name
    property alias color: symbol.color

    implicitWidth: Theme.target(52)
    implicitHeight: Theme.target(52)
    opacity: reason ? 0.45 : 1

    Pictogram {
        id: symbol
        anchors.centerIn: parent
        color: Theme.mute
        scale: root.down ? 0.85 : 1
    }
}
