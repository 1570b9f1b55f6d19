pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// The deed of a tapped square, with its story beside it or under it. The board stays open, so the next square is one tap away.
FocusScope {
    id: root

    required property DeedView deed
    property int side
    property bool mayBeMarked: false
    property bool isNotForSale: false

    signal closed
    signal markToggled
    signal readingWanted(button: Item)

    objectName: "deed"
    Keys.onEscapePressed: closed()
    Component.onCompleted: forceActiveFocus()

    Scrim {
        anchors.fill: parent
        radius: 14 * Theme.u
        page: panel
        onActivated: root.closed()
    }

    Panel {
        id: panel

        readonly property bool hasPlace: root.deed.place.present
        readonly property real roomAcross: root.side % 2 ? root.height : root.width
        readonly property real roomDown: root.side % 2 ? root.width : root.height
        readonly property bool isWide: roomAcross > roomDown
        readonly property real deedHeight: closer.y + closer.height + card.y

        anchors.centerIn: parent
        width: !hasPlace ? 304 * Theme.u : Math.min((isWide ? 800 : 480) * Theme.u, roomAcross - 16 * Theme.u)
        height: !hasPlace || isWide ? deedHeight : Math.min(deedHeight + 360 * Theme.u, roomDown - 16 * Theme.u)
        rotation: 90 * root.side

        Loader {
            x: panel.isWide ? card.x + card.width + 18 * Theme.u : card.y
            y: panel.isWide ? card.y : panel.deedHeight
            width: panel.width - x - card.y
            height: panel.height - y - card.y
            active: panel.hasPlace
            sourceComponent: PlaceCard { place: root.deed.place; onReadingWanted: button => root.readingWanted(button) }
        }
        DeedCard {
            id: card
            x: panel.hasPlace && !panel.isWide ? (panel.width - width) / 2 : y
            y: 14 * Theme.u
            width: 276 * Theme.u
            height: 356 * Theme.u
            deed: root.deed
            zoom: 1.3
        }

        Row {
            id: owner
            anchors.horizontalCenter: card.horizontalCenter
            y: card.y + card.height
            height: root.deed.look.isDeed ? 40 * Theme.u : 12 * Theme.u
            visible: root.deed.look.isDeed
            spacing: 8 * Theme.u

            Picture { anchors.verticalCenter: parent.verticalCenter; visible: status === Image.Ready; width: 32 * Theme.u; source: root.deed.ownerToken }

            Label {
                objectName: "deed-owner"
                width: Math.min(implicitWidth, card.width - 40 * Theme.u)
                height: owner.height
                text: root.deed.description
                size: 17
                smallest: 13
                face: Theme.bold
            }
        }

        Label {
            id: rest

            objectName: "deed-group"
            x: card.x
            y: owner.y + owner.height
            width: card.width
            height: text ? 40 * Theme.u : 0
            horizontalAlignment: Text.AlignHCenter
            verticalAlignment: Text.AlignTop
            text: root.deed.restOfGroup
            smallest: 13
            lineHeight: 0.9
            color: Theme.mute
            wrapMode: Text.Wrap
        }
        Button {
            id: closer
            objectName: "close"
            x: mark.visible ? mark.x + mark.width + 6 * Theme.u : card.x
            y: rest.y + rest.height
            width: card.x + card.width - x
            text: qsTr("Close")
            onActivated: root.closed()
        }
        Toggle {
            id: mark

            objectName: "not_for_sale"
            x: card.x
            y: closer.y
            width: 180 * Theme.u
            height: closer.height
            visible: root.mayBeMarked
            text: qsTr("Not for sale")
            size: 13
            checked: root.isNotForSale
            onActivated: root.markToggled()
        }
    }
}
