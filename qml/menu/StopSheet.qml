pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

Sheet {
    id: root

    required property StopView view

    side: Theme.readingSide
    title: qsTr("Stop and count up")
    bodyWidth: 480 * Theme.u
    bodyHeight: column.height
    onClosed: view.close()

    Column {
        id: column

        width: parent.width
        spacing: 8 * Theme.u

        Label {
            width: parent.width
            text: root.view.hasLastLap
                ? qsTr("You finish this round, so that everyone has had the same number of turns. Then the richest player wins.")
                : qsTr("The game ends as soon as no bill or auction is waiting. Then the richest player wins.")
            size: 17
            wrapMode: Text.Wrap
        }
        Repeater {
            model: root.view.people

            Toggle {
                required property AgreementRow modelData

                objectName: `agree-${modelData.player}`
                width: column.width
                text: qsTr("%1 agrees").arg(modelData.name)
                checked: modelData.agrees
                onActivated: root.view.toggle(modelData.player)
            }
        }
        Button {
            objectName: "call_time"
            width: parent.width
            text: root.view.hasLastLap ? qsTr("Play the last round") : qsTr("Count up now")
            color: Theme.deep
            guarded: true
            reason: root.view.whyNoStop
            onActivated: root.view.callTime()
        }
    }
}
