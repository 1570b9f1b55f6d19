pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../board"
import "../controls"

// The selected street, between the buttons that move it.
Item {
    id: root

    required property WorkshopView view
    readonly property SelectedStreet street: view.street

    component Mover: Button {
        required property int target

        y: sign.y + (sign.height - height) / 2 + 10 * Theme.u
        width: sign.x - 24 * Theme.u
        height: 72 * Theme.u
        stacked: true
        size: 16
        reason: target < 0 ? qsTr("There is no street further that way.") : ""
        onActivated: root.view.moveStreet(root.view.square, target)
    }

    Label { id: progress; objectName: "progress"; x: 6 * Theme.u; width: root.width - 2 * x; height: 28 * Theme.u; text: root.view.progress; size: 18; smallest: 14; face: Theme.bold }
    Rectangle { id: ground; y: progress.height + 4 * Theme.u; width: root.width; height: root.height - y; radius: 14 * Theme.u; color: Theme.mist }
    Tappable {
        id: sign

        objectName: "street_name"
        x: 0.24 * root.width
        y: ground.y + (hint.y - ground.y - height) / 2 + 4 * Theme.u
        width: root.width - 2 * x
        height: Math.min(hint.y - ground.y - 10 * Theme.u, 190 * Theme.u)
        Accessible.name: name.text
        onActivated: root.view.nameStreet()

        Roof { id: roof; width: sign.width; height: 0.33 * sign.height; color: root.street.look.colour; rise: 20 * Theme.u; trim: 0 }
        Picture { x: (sign.width - width) / 2; y: roof.height - height - 8 * Theme.u; width: 20 * Theme.u; source: root.street.look.art }
        Rectangle { y: roof.height; width: sign.width; height: sign.height - y; color: Theme.lit }
        Rectangle {
            id: plate

            x: 10 * Theme.u
            y: roof.height + 8 * Theme.u
            width: sign.width - 2 * x
            height: sign.height - y - 32 * Theme.u
            radius: 10 * Theme.u
            border.color: Theme.ink
            border.width: 2 * Theme.u

            Label { id: name; x: 12 * Theme.u; width: plate.width - 52 * Theme.u; height: plate.height; text: root.street.isGap ? qsTr("Name?") : root.street.look.name; size: 28; smallest: 14; face: Theme.heading; color: root.street.isGap ? Theme.bad : Theme.ink }
            Pictogram { x: plate.width - 34 * Theme.u; anchors.verticalCenter: parent.verticalCenter; name: "pencil"; color: Theme.mute }
        }
        Label { y: plate.y + plate.height; width: sign.width; height: sign.height - y; horizontalAlignment: Text.AlignHCenter; text: root.street.price; size: 16; face: Theme.bold }
    }
    Mover { objectName: "cheaper"; x: 12 * Theme.u; target: root.street.cheaper; icon: "arrow-left"; text: qsTr("Cheaper") }
    Mover { objectName: "dearer"; x: root.width - width - 12 * Theme.u; target: root.street.dearer; icon: "arrow-right"; text: qsTr("Dearer") }
    Label { id: hint; x: 8 * Theme.u; y: root.height - height; width: root.width - 2 * x; height: 30 * Theme.u; horizontalAlignment: Text.AlignHCenter; text: qsTr("Drag the streets on the board to put them in order."); size: 15; smallest: 13 }
}
