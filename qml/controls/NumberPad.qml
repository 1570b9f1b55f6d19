pragma ComponentBehavior: Bound
import QtQuick
import ".."

// Types an amount.
Sheet {
    id: root

    property alias complaint: entry.complaint
    property alias text: entry.text
    property alias isSecret: entry.isSecret

    signal entered(digits: string)

    bodyWidth: 320 * Theme.u
    bodyHeight: entry.height + keys.height + Theme.target(56) + 6 * Theme.u

    component KeyButton: Button {
        width: (keys.width - 2 * keys.spacing) / 3
        height: Theme.target(58)
        size: 24
        activeFocusOnTab: false
    }

    Entry {
        id: entry
        width: parent.width
        longest: isSecret ? 12 : 10
        validator: RegularExpressionValidator { regularExpression: /[0-9]*/ }
        name: root.title
        onEntered: digits => root.entered(digits)
    }

    Grid {
        id: keys
        y: entry.height
        width: parent.width
        columns: 3
        spacing: 6 * Theme.u

        Repeater {
            model: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "00", "0"]

            KeyButton {
                required property string modelData

                objectName: `key-${modelData}`
                text: modelData
                onActivated: entry.type(text)
            }
        }

        KeyButton {
            objectName: "key-erase"
            icon: "delete"
            Accessible.name: qsTr("Erase")
            onActivated: entry.erase()
        }
    }

    Button {
        objectName: "key-done"
        anchors.bottom: parent.bottom
        width: parent.width
        text: qsTr("Done")
        icon: "check"
        color: Theme.deep
        onActivated: entry.finish()
    }
}
