pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// What a kiosk lays over the game.
Loader {
    id: root

    required property KioskView kiosk

    sourceComponent: !kiosk ? null : kiosk.operatorPage === OperatorPage.Pin ? pin : kiosk.operatorPage === OperatorPage.Settings ? operator
                   : kiosk.inviting ? invitation : kiosk.countdown ? question : null

    Component {
        id: invitation

        Tappable {
            objectName: "invitation"
            isDefault: true
            showsFocus: false
            Accessible.name: words.text
            onActivated: root.kiosk.welcome()

            Panel {
                anchors.horizontalCenter: parent.horizontalCenter
                y: (parent.height > parent.width ? 0.3 : 0.262) * parent.height
                width: Math.min(parent.width - 40 * Theme.u, words.width + 150 * Theme.u)
                height: 86 * Theme.u
                radius: height / 2
                color: Theme.gold

                Icon { x: 34 * Theme.u; anchors.verticalCenter: parent.verticalCenter; name: "pointer"; size: 48 }
                Label { id: words; x: 104 * Theme.u; height: parent.height; text: qsTr("Touch to play"); size: 48; face: Theme.heading }
            }
        }
    }
    Component {
        id: question

        Question {
            objectName: "still_there"
            title: qsTr("Are you still playing?")
            text: qsTr("If not, the game ends in %1 s.").arg(root.kiosk.countdown)
            consent: qsTr("No, we are done")
            refusal: qsTr("Keep playing")
            onClosed: root.kiosk.answer(true)
            onAgreed: root.kiosk.answer(false)
        }
    }
    Component {
        id: pin

        NumberPad {
            title: qsTr("Operator’s PIN")
            isSecret: true
            onClosed: root.kiosk.closeOperatorPage()
            onEntered: digits => {
                const reason = root.kiosk.tryPin(digits);
                if (reason) {
                    text = "";
                    complaint = reason;
                }
            }
        }
    }
    Component { id: operator; OperatorSheet { kiosk: root.kiosk } }
}
