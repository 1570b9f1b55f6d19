pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

// Who wants to give up. The turn panel then asks that player twice.
Sheet {
    id: root

    required property GiveUpView view

    side: Theme.readingSide
    title: qsTr("Who is giving up?")
    bodyHeight: column.height
    onClosed: view.close()

    Column {
        id: column
        width: parent.width
        spacing: 8 * Theme.u

        Repeater {
            model: root.view.seats

            Button {
                id: choice

                required property SeatRow modelData

                objectName: `give_up-${modelData.player}`
                width: column.width
                height: Theme.target(60)
                text: modelData.name
                reason: modelData.whyNoGivingUp
                onActivated: root.view.choose(modelData.player)

                Picture { x: 10 * Theme.u; y: 7 * Theme.u; width: 44 * Theme.u; source: choice.modelData.token }
            }
        }
    }
}
