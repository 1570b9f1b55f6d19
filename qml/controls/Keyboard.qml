pragma ComponentBehavior: Bound
import QtQuick
import ".."

// Types a name or a short text.
Sheet {
    id: root

    property alias text: entry.text
    property alias longest: entry.longest
    property alias complaint: entry.complaint
    property bool shifted: false
    // Where a capital comes by itself: after what this matches.
    property var capitalAfter: /(^|[ -])$/
    property bool hasSigns: false
    property bool showsSigns: false
    readonly property bool capitals: capitalAfter.test(entry.before) !== shifted
    readonly property real gap: Math.min(6 * Theme.u, (keys.width - 11 * Theme.target(56)) / 10)

    signal entered(text: string)

    function selectAll(): void {
        entry.selectAll();
    }

    bodyWidth: 740 * Theme.u
    bodyHeight: entry.height + keys.height

    component KeyButton: Button {
        width: (keys.width - 10 * root.gap) / 11
        height: Theme.target(58)
        size: 24
        activeFocusOnTab: false
    }

    Entry {
        id: entry
        width: parent.width
        name: root.title
        onEntered: text => root.entered(text)
        onTextChanged: root.shifted = false
    }

    Column {
        id: keys
        y: entry.height
        width: parent.width
        spacing: root.gap

        Repeater {
            model: root.showsSigns ? ["1234567890.", ",!?:;’«»()/", "€$£¥%&+*#@=", "áàèôüčđŋšŧž"] : ["1234567890.", "qwertyuiopå", "asdfghjkløæ", "zxcvbnméäö-"]

            Row {
                id: row

                required property string modelData

                spacing: root.gap

                Repeater {
                    model: row.modelData.split("")

                    KeyButton {
                        required property string modelData

                        objectName: `key-${modelData}`
                        text: root.capitals ? modelData.toUpperCase() : modelData
                        onActivated: entry.type(text)
                    }
                }
            }
        }

        Row {
            spacing: root.gap

            KeyButton {
                id: shift
                objectName: "key-shift"
                width: (keys.width - 3 * root.gap) * 0.15
                icon: "arrow-big-up"
                color: root.capitals ? Theme.lit : Theme.sand
                Accessible.name: qsTr("Capital letter")
                onActivated: root.shifted = !root.shifted
            }

            KeyButton {
                objectName: "key-signs"
                width: shift.width - root.gap
                visible: root.hasSigns
                text: root.showsSigns ? qsTr("ABC") : ", ! ?"
                size: 20
                Accessible.name: root.showsSigns ? qsTr("Letters") : qsTr("Signs")
                onActivated: root.showsSigns = !root.showsSigns
            }

            KeyButton {
                objectName: "key- "
                width: (root.hasSigns ? 2 : 3) * shift.width
                text: qsTr("Space")
                size: 17
                onActivated: entry.type(" ")
            }

            KeyButton {
                objectName: "key-erase"
                width: shift.width
                icon: "delete"
                Accessible.name: qsTr("Erase")
                onActivated: entry.erase()
            }

            KeyButton {
                objectName: "key-done"
                width: keys.width - 5 * shift.width - 3 * root.gap
                text: qsTr("Done")
                icon: "check"
                size: 20
                color: Theme.deep
                onActivated: entry.finish()
            }
        }
    }
}
