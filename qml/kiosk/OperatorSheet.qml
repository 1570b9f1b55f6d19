pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

Sheet {
    id: root

    required property KioskView kiosk
    readonly property var settings: kiosk.settings

    title: qsTr("Kiosk")
    bodyWidth: (isWide ? 980 : 560) * Theme.u
    bodyHeight: grid.height
    onClosed: kiosk.closeDoor()

    component Amount: Stepper {
        property string pattern

        width: parent.width
        name: text
        text: pattern.arg(root.settings[objectName])
        onStepped: direction => root.kiosk.step(objectName, direction)
    }
    component Switch: Toggle {
        width: parent.width
        checked: root.settings[objectName] ?? false
        onActivated: root.kiosk.toggle(objectName)
    }
    component Choice: Segments {
        property list<string> values

        width: parent.width
        current: values.indexOf(root.settings[objectName] ?? "")
        onChosen: index => root.kiosk.choose(objectName, values[index])
    }

    Halves {
        id: grid

        sideBySide: root.isWide

        Column {
            width: grid.share
            spacing: 8 * Theme.u

            Scroller {
                id: editions

                width: parent.width
                height: Math.min(contentHeight, 3.7 * Theme.target(62))
                spacing: parent.spacing
                model: root.kiosk.editions.length
                delegate: Toggle {
                    required property int index
                    readonly property var edition: root.kiosk.editions[index]

                    objectName: `edition-${edition?.id}`
                    width: editions.width - (editions.count > 3 ? 10 * Theme.u : 0)
                    text: edition?.name ?? ""
                    detail: edition?.fault ?? ""
                    reason: detail
                    checked: edition?.offered ?? false
                    onActivated: root.kiosk.toggleEdition(edition.id)
                }
            }
            Choice { objectName: "length"; values: ["standard", "short", "timed"]; labels: [qsTr("Standard"), qsTr("Quick"), qsTr("Timed")] }
            Amount { objectName: "minutes"; pattern: qsTr("A timed game: %1 min") }
            Choice { objectName: "language"; values: ["nn", "nb", "en"]; labels: Array.from(values).map(Theme.languageName) }
            Switch { objectName: "turn_to_player"; text: qsTr("Turn to face the player") }
            Label { width: parent.width; text: root.kiosk.fault; face: Theme.bold; color: Theme.bad; wrapMode: Text.Wrap }
        }
        Column {
            width: grid.share
            spacing: 8 * Theme.u

            Amount { objectName: "volume"; pattern: qsTr("Volume %1%") }
            Switch { objectName: "demonstration_sound"; text: qsTr("Sound in the demonstration") }
            Amount { objectName: "idle_seconds"; pattern: qsTr("Ask after %1 s without a touch") }
            Amount { objectName: "countdown_seconds"; pattern: qsTr("Wait %1 s for an answer") }
            Amount { objectName: "start_idle_seconds"; pattern: qsTr("Leave the start screen after %1 s") }
            Button { objectName: "exit"; width: parent.width; text: qsTr("Leave the kiosk"); icon: "log-out"; color: Theme.bad; guarded: true; onActivated: root.kiosk.exit() }
        }
    }
}
