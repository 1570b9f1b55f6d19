pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

// What a kiosk lays over the game.
Item {
    id: root

    required property KioskView kiosk
    required property Main main
    readonly property ShellView shell: main.shell
    readonly property bool isOperated: kiosk.operator.isOpen

    Binding { root.main.isAsking: root.kiosk.countdown > 0 || root.isOperated }
    Binding { root.main.isInviting: root.kiosk.inviting }
    Connections {
        target: root.kiosk.operator

        function onExitWanted(): void {
            root.main.quit();
        }
    }
    Loader {
        anchors.fill: parent
        active: !root.shell.playing && !root.kiosk.inviting && root.shell.alertTitle === ""
        enabled: !root.isOperated
        sourceComponent: Welcome { view: root.kiosk.welcome; shell: root.shell }
    }
    Loader {
        anchors.fill: parent
        sourceComponent: root.isOperated ? operator : root.kiosk.isClosed ? closed : root.kiosk.inviting ? invitation : root.kiosk.countdown ? question : null
    }
    Panel {
        objectName: "keeping"
        anchors.horizontalCenter: parent.horizontalCenter
        y: 0.17 * root.height
        width: kept.width + 48 * Theme.u
        height: 54 * Theme.u
        visible: root.kiosk.keeping !== "" && !root.isOperated
        color: Theme.lit

        Label { id: kept; anchors.centerIn: parent; text: root.kiosk.keeping; size: 20; face: Theme.bold }
    }
    Button {
        objectName: "operator_key"
        x: root.width - width - y
        y: 16 * Theme.u
        visible: root.kiosk.offersKey
        icon: "lock"
        color: Theme.paper
        dismisses: true
        Accessible.name: qsTr("Operator’s PIN")
        onActivated: root.kiosk.askForPin()
    }

    Component { id: invitation; Invitation { kiosk: root.kiosk; edition: root.shell.edition; languages: root.shell.settings.languages } }
    Component { id: operator; OperatorSheet { kiosk: root.kiosk } }
    Component { id: closed; Closed { kiosk: root.kiosk } }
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
}
