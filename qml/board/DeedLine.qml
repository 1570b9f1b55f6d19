import QtQuick
import Kleppesto
import ".."
import "../controls"

// A line of a deed. The one that applies now is lit.
Item {
    id: root

    required property DeedRow modelData
    property real zoom: 1
    readonly property real inset: 11 * zoom * Theme.u

    Rectangle {
        anchors.fill: parent
        anchors.leftMargin: root.inset / 2
        anchors.rightMargin: root.inset / 2
        visible: root.modelData.current
        radius: 6 * Theme.u
        color: Theme.lit
    }

    Label {
        x: root.inset
        width: value.x - x - 2 * Theme.u
        height: root.height
        smallest: 10
        fontSizeMode: Text.HorizontalFit
        text: root.modelData.label
        size: 14 * root.zoom
        face: root.modelData.current ? Theme.bold : Theme.regular
        color: root.modelData.current ? Theme.ink : Theme.mute
    }

    Buildings {
        x: root.inset
        anchors.verticalCenter: parent.verticalCenter
        count: root.modelData.buildings
        houseSize: 17 * root.zoom * Theme.u
        hotelSize: 21 * root.zoom * Theme.u
        Accessible.ignored: count === 0
        Accessible.role: Accessible.StaticText
        Accessible.name: isHotel ? qsTr("Rent when fully built") : count === 1 ? qsTr("Rent with one building") : qsTr("Rent with %1 buildings").arg(count)
    }

    Label {
        id: value

        growth: root.width > 190 * Theme.u ? Theme.textScale : 1
        x: root.width - width - root.inset
        height: root.height
        text: root.modelData.value
        size: 14 * root.zoom
        face: root.modelData.current ? Theme.bold : Theme.regular
    }
}
