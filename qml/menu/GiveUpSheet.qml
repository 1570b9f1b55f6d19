pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

// Who wants to give up. The hand panel then asks that player twice.
Sheet {
    id: root

    required property TableView table

    title: qsTr("Who is giving up?")
    bodyHeight: column.height

    Column {
        id: column
        width: parent.width
        spacing: 8 * Theme.u

        Repeater {
            model: root.table.board.players

            ActionButton {
                id: choice

                required property PlayerView modelData

                width: column.width
                height: Theme.target(60)
                action: modelData.giveUp
                onActivated: root.closed()

                Picture { x: 10 * Theme.u; y: 7 * Theme.u; width: 44 * Theme.u; source: choice.modelData.token }
            }
        }
    }
}
