pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Shapes
import Kleppesto
import ".."
import "../controls"

// One seat of a new game, as a boathouse in the token's colour. Whoever plays stands in its door.
Item {
    id: root

    required property PlayersView view
    required property HouseRow row
    required property int index
    readonly property SetupView setup: view.setup
    readonly property bool isVacant: row.role === Role.Vacant
    readonly property bool isComputer: row.role === Role.Computer
    readonly property real eaves: 92 * Theme.u
    readonly property color wall: isVacant ? Theme.sand : row.colour

    Drawing {
        anchors.fill: parent

        ShapePath {
            strokeWidth: -1
            fillColor: root.wall
            PathSvg { path: `M0 ${root.eaves}L${root.width / 2} ${6 * Theme.u}L${root.width} ${root.eaves}V${plate.y + 1}H0Z` }
        }
        ShapePath {
            strokeWidth: 11 * Theme.u
            strokeColor: Theme.paper
            fillColor: "transparent"
            capStyle: ShapePath.RoundCap
            joinStyle: ShapePath.RoundJoin
            PathSvg { path: `M0 ${root.eaves}L${root.width / 2} ${6 * Theme.u}L${root.width} ${root.eaves}` }
        }
    }
    Doorway {
        id: doorway

        x: Math.round(Math.max(14 * Theme.u, (root.width - 184 * Theme.u) / 2))
        y: 130 * Theme.u
        width: root.width - 2 * x
        height: plate.y - y
        role: root.row.role
        face: root.row.face
    }
    Tappable {
        objectName: `add-${root.index}`
        width: root.width
        height: kinds.y + plate.y
        visible: root.isVacant
        Accessible.name: qsTr("Add a player")
        onActivated: root.setup.chooseRole(root.index, Role.Adult)

        Rectangle {
            x: (root.width - width) / 2
            y: 42 * Theme.u
            width: 70 * Theme.u
            height: width
            radius: width / 2
            color: Theme.paper

            Pictogram { anchors.centerIn: parent; name: "plus"; size: 34 }
        }
        Rectangle {
            y: plate.y
            width: root.width
            height: kinds.y
            color: Theme.paper

            Label { anchors.fill: parent; horizontalAlignment: Text.AlignHCenter; text: qsTr("Free seat"); size: 28; smallest: 20; face: Theme.heading; color: Theme.mute }
        }
    }
    Tappable {
        objectName: `token-${root.index}`
        x: (root.width - width) / 2
        y: 76 * Theme.u - height / 2
        width: Math.min(84 * Theme.u, root.width - 2 * remove.width)
        height: width
        visible: !root.isVacant
        Accessible.name: qsTr("Change the token: %1").arg(root.row.tokenName)
        onActivated: root.setup.stepToken(root.index)

        Picture { width: parent.width; source: root.row.token }
    }
    Badge { x: root.width / 2 + 18 * Theme.u; y: 92 * Theme.u; scale: 1.3; icon: root.row.isTeam ? "users" : ""; color: Theme.ink }
    IconButton {
        id: remove

        objectName: `remove-${root.index}`
        x: root.width - width
        y: doorway.y - height + 6 * Theme.u
        visible: !root.isVacant
        icon: "x"
        color: "white"
        Accessible.name: qsTr("Remove %1").arg(root.row.name)
        onActivated: root.setup.chooseRole(root.index, Role.Vacant)
    }
    Tappable {
        id: help

        readonly property bool isOn: root.row.help !== Help.None

        objectName: `help-${root.index}`
        x: doorway.x
        y: doorway.y + 6 * Theme.u
        width: doorway.width
        height: Theme.target(56)
        visible: !root.isVacant && !root.isComputer
        Accessible.name: `${qsTr("Helping hand")}: ${helpLabel.text}`
        onActivated: root.view.askForHelp(root.index)

        Rectangle {
            x: (help.width - width) / 2
            y: 6 * Theme.u
            width: helpWords.width + 22 * Theme.u
            height: 30 * Theme.u
            radius: height / 2
            color: help.isOn ? Theme.ink : Theme.paper

            Row {
                id: helpWords

                anchors.centerIn: parent
                spacing: 4 * Theme.u

                Pictogram { anchors.verticalCenter: parent.verticalCenter; name: "lightbulb"; size: 16; color: help.isOn ? Theme.gold : Theme.mute }
                Label { id: helpLabel; text: help.isOn ? qsTr("Gets tips") : qsTr("Help?"); size: 15; growth: 1; face: Theme.bold; color: help.isOn ? "white" : Theme.mute }
            }
        }
    }
    Item {
        id: plate

        y: root.height - height
        width: root.width
        height: 182 * Theme.u

        Rectangle { y: root.isVacant ? kinds.y : 0; width: plate.width; height: plate.height - y; color: Theme.paper }
        Tappable {
            id: nameplate

            objectName: `${root.isComputer ? "level" : "name"}-${root.index}`
            width: plate.width
            height: kinds.y
            visible: !root.isVacant
            Accessible.name: `${nameLabel.text}. ${root.row.startsWith}. ${root.row.reasons}`
            onActivated: root.isComputer ? root.view.askForRival(root.index) : root.view.askForName(root.index)

            Label {
                id: nameLabel

                // A long name needs the room that keeps a short one in the middle.
                x: (text.length > 9 ? 6 : 32) * Theme.u
                y: 4 * Theme.u
                width: nameplate.width - x - 32 * Theme.u
                height: 46 * Theme.u
                horizontalAlignment: Text.AlignHCenter
                text: root.isComputer ? `${root.row.name} · ${root.row.levelName}` : root.row.name
                size: 34
                smallest: 13
                growth: 1
                face: Theme.heading
            }
            Pictogram { x: nameplate.width - 29 * Theme.u; anchors.verticalCenter: nameLabel.verticalCenter; name: root.isComputer ? "chevron-right" : "pencil"; size: 20; color: Theme.mute }
            Label { id: cash; objectName: `cash-${root.index}`; x: 4 * Theme.u; y: nameLabel.y + nameLabel.height - 2 * Theme.u; width: nameplate.width - 2 * x; height: 24 * Theme.u; horizontalAlignment: Text.AlignHCenter; text: root.row.startsWith; size: 17; smallest: 13; face: Theme.bold }
            Label { objectName: `reasons-${root.index}`; x: cash.x; y: cash.y + cash.height; width: cash.width; height: nameplate.height - y; horizontalAlignment: Text.AlignHCenter; verticalAlignment: Text.AlignTop; lineHeight: 0.85; text: root.row.reasons; size: 14; smallest: 11; growth: 1; color: Theme.mute }
        }
        RoleSwitch {
            id: kinds

            objectName: `role-${root.index}`
            x: Math.min(8 * Theme.u, (plate.width - 3 * Theme.target(56)) / 2)
            y: plate.height - height - 6 * Theme.u
            width: plate.width - 2 * x
            current: root.row.role
            onChosen: role => root.setup.chooseRole(root.index, role)
        }
    }
}
