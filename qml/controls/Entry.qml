import QtQuick
import ".."

// The field over a keyboard or a number pad, with room for a complaint. A real keyboard types into it too.
Item {
    id: root

    property alias text: input.text
    property alias maximumLength: input.maximumLength
    property alias validator: input.validator
    property bool isSecret: false
    property string name
    property string complaint
    readonly property string before: input.text.slice(0, input.selectionStart)

    signal accepted

    function type(characters: string): void {
        input.remove(input.selectionStart, input.selectionEnd);
        input.insert(input.cursorPosition, characters);
    }

    function selectAll(): void {
        input.selectAll();
    }

    function erase(): void {
        const before = Array.from(input.text.slice(0, input.cursorPosition).match(/[\uD800-\uDBFF].$|.$/) ?? [""])[0];
        if (input.selectedText)
            input.remove(input.selectionStart, input.selectionEnd);
        else
            input.remove(input.cursorPosition - before.length, input.cursorPosition);
    }

    implicitHeight: 90 * Theme.u
    onTextChanged: complaint = ""
    Component.onCompleted: input.selectAll()

    Rectangle {
        id: box
        width: parent.width
        height: 60 * Theme.u
        radius: 12 * Theme.u
        border.color: root.complaint ? Theme.bad : Theme.ink
        border.width: 2 * Theme.u

        TextInput {
            id: input
            objectName: "entry"
            anchors.fill: parent
            anchors.leftMargin: 16 * Theme.u
            anchors.rightMargin: 16 * Theme.u
            focus: true
            activeFocusOnTab: true
            Accessible.role: Accessible.EditableText
            Accessible.name: root.name
            clip: true
            echoMode: root.isSecret ? TextInput.Password : TextInput.Normal
            verticalAlignment: TextInput.AlignVCenter
            color: Theme.ink
            selectionColor: Theme.lit
            selectedTextColor: Theme.ink
            font.family: Theme.bold.font.family
            font.weight: Theme.bold.font.weight
            font.pixelSize: Theme.fontSize(28)
            inputMethodHints: Qt.ImhNoPredictiveText
            onAccepted: root.accepted()
        }
    }

    Label {
        objectName: "complaint"
        anchors.top: box.bottom
        anchors.bottom: parent.bottom
        width: parent.width
        text: root.complaint
        smallest: 13
        face: Theme.bold
        color: Theme.bad
    }
}
