pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// Where the players sit. A tap on someone moves them to the next side of the table, and the button
// under them makes the seat a team.
Column {
    id: root

    required property SetupView setup

    spacing: 8 * Theme.u

    Segments {
        objectName: "seating"
        width: root.width
        labels: [qsTr("Around the table"), qsTr("All on one side")]
        current: root.setup.oneSided ? 1 : 0
        onChosen: index => root.setup.setOneSided(index === 1)
    }
    Row {
        spacing: 6 * Theme.u

        Repeater {
            model: root.setup.houses

            Button {
                id: seat

                required property HouseRow modelData
                required property int index

                objectName: `seat-${index}`
                width: (root.width + 6 * Theme.u) / Math.max(4, root.setup.houses.count) - 6 * Theme.u
                height: 72 * Theme.u
                visible: modelData.role === Role.Adult || modelData.role === Role.Child
                Accessible.name: `${modelData.name}: ${side.text}`
                onActivated: root.setup.moveSeat(index)

                Row {
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: 6 * Theme.u
                    spacing: 3 * Theme.u

                    Picture { width: 36 * Theme.u; source: seat.modelData.token }
                    Pictogram { anchors.verticalCenter: parent.verticalCenter; name: "arrow-down"; rotation: 90 * seat.modelData.side }
                }
                Label { id: side; y: 44 * Theme.u; width: seat.width; horizontalAlignment: Text.AlignHCenter; text: [qsTr("Bottom"), qsTr("Left"), qsTr("Top"), qsTr("Right")][seat.modelData.side]; size: 14; growth: 1; face: Theme.bold }
            }
        }
    }
    Row {
        spacing: 6 * Theme.u

        Repeater {
            model: root.setup.houses

            Button {
                required property HouseRow modelData
                required property int index

                objectName: `team-${index}`
                width: (root.width + 6 * Theme.u) / Math.max(4, root.setup.houses.count) - 6 * Theme.u
                visible: modelData.role === Role.Adult || modelData.role === Role.Child
                text: qsTr("Team")
                icon: modelData.isTeam ? "check" : "users"
                stacked: true
                size: 14
                color: modelData.isTeam ? Theme.deep : Theme.sand
                reason: modelData.role === Role.Child ? qsTr("A child’s seat cannot be a team.") : ""
                Accessible.name: `${modelData.name}: ${text}`
                Accessible.checked: modelData.isTeam
                onActivated: root.setup.toggleTeam(index)
            }
        }
    }
}
