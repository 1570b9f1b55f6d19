import QtQuick
import Kleppesto
import ".."
import "../controls"

// The deed of a tapped square. The board stays open, so the next square is one tap away.
FocusScope {
    id: root

    required property DeedView deed
    property int side
    property bool mayBeMarked: false
    property bool isNotForSale: false

    signal closed
    signal markToggled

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
        anchors.centerIn: parent
        width: 304 * Theme.u
        height: closer.y + closer.height + card.x
        rotation: 90 * root.side

        DeedCard {
            id: card
            x: 14 * Theme.u
            y: x
            width: panel.width - 2 * x
            height: 356 * Theme.u
            deed: root.deed
            zoom: 1.3
        }

        Row {
            id: owner
            anchors.horizontalCenter: parent.horizontalCenter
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
