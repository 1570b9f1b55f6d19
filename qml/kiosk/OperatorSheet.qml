pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

TwoColumnSheet {
    id: root

    required property KioskView kiosk
    readonly property OperatorView settings: kiosk.operator

    title: qsTr("Kiosk")
    wideWidth: 980
    onClosed: kiosk.closeOperatorPage()

    component Amount: Stepper {
        required property int number

        width: parent.width
        name: text
        onStepped: direction => root.settings.step(number, direction)
    }
    component Switch: Toggle {
        required property int which

        width: parent.width
        onActivated: root.settings.toggle(which)
    }

    firstColumn: [
        Scroller {
            id: editions

            width: parent.width
            height: Math.min(contentHeight, 3.7 * Theme.target(62))
            spacing: 8 * Theme.u
            model: root.settings.editions
            delegate: Toggle {
                required property OfferRow modelData

                objectName: `edition-${modelData.id}`
                width: editions.width - (editions.count > 3 ? 10 * Theme.u : 0)
                text: modelData.name
                detail: modelData.fault
                reason: detail
                checked: modelData.offered
                onActivated: root.settings.toggleEdition(modelData.id)
            }
        },
        Segments { objectName: "length"; width: parent.width; labels: [qsTr("Standard"), qsTr("Quick"), qsTr("Timed"), qsTr("Family")]; current: root.settings.length; onChosen: index => root.settings.chooseLength(index) },
        Amount { objectName: "minutes"; number: KioskNumber.Minutes; text: qsTr("A timed game: %1 min").arg(root.settings.minutes) },
        Segments { objectName: "language"; width: parent.width; labels: root.settings.languages; current: root.settings.language; onChosen: index => root.settings.chooseLanguage(index) },
        Switch { objectName: "turn_to_player"; which: KioskSwitch.TurnToPlayer; checked: root.settings.turnToPlayer; text: qsTr("Turn to face the player") },
        Label { width: parent.width; text: root.settings.fault; face: Theme.bold; color: Theme.bad; wrapMode: Text.Wrap }
    ]
    secondColumn: [
        Amount { objectName: "volume"; number: KioskNumber.Volume; text: qsTr("Volume %1%").arg(root.settings.volume) },
        Switch { objectName: "demonstration_sound"; which: KioskSwitch.DemonstrationSound; checked: root.settings.demonstrationSound; text: qsTr("Sound in the demonstration") },
        Amount { objectName: "idle_seconds"; number: KioskNumber.IdleSeconds; text: qsTr("Ask after %1 s without a touch").arg(root.settings.idleSeconds) },
        Amount { objectName: "countdown_seconds"; number: KioskNumber.CountdownSeconds; text: qsTr("Wait %1 s for an answer").arg(root.settings.countdownSeconds) },
        Amount { objectName: "start_idle_seconds"; number: KioskNumber.StartIdleSeconds; text: qsTr("Leave the start screen after %1 s").arg(root.settings.startIdleSeconds) },
        Button { objectName: "exit"; width: parent.width; text: qsTr("Leave the kiosk"); icon: "log-out"; color: Theme.bad; guarded: true; onActivated: root.kiosk.exit() }
    ]
}
