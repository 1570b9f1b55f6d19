import QtQuick
import ".."

// The field over a keyboard or a number pad, with room for a complaint. A real keyboard types into it too.
// It never cuts a text. It shows what is left of its limit, and hands over no text that is too long.
Item {
    id: root

    property alias text: input.text
    property alias validator: input.validator
    // In letters.
    property int longest
    property bool isSecret: false
    property string name
    property string complaint
    readonly property string before: input.text.slice(0, input.selectionStart)
    // An emoji is two code units, and one letter.
    readonly property int lettersLeft: longest - input.displayText.replace(/[\uD800-\uDBFF]/g, "").length
    readonly property bool hasSeveralLines: longest > 30
    readonly property bool isProse: longest > 200

    signal entered(text: string)

    // Takes in the word that an input method is still composing.
    function commit(): void {
        InputMethod.commit();
        // Some input methods do not answer at once.
        const composing = input.preeditText;
        if (composing) {
            const at = input.cursorPosition;
            input.text = input.text.slice(0, at) + composing + input.text.slice(at);
            input.cursorPosition = at + composing.length;
        }
    }

    function type(characters: string): void {
        commit();
        input.remove(input.selectionStart, input.selectionEnd);
        input.insert(input.cursorPosition, characters);
    }

    function selectAll(): void {
        // One key should not wipe out a whole story.
        if (isProse)
            input.cursorPosition = input.length;
        else
            input.selectAll();
    }

    function erase(): void {
        commit();
        const before = Array.from(input.text.slice(0, input.cursorPosition).match(/[\uD800-\uDBFF].$|.$/) ?? [""])[0];
        if (input.selectedText)
            input.remove(input.selectionStart, input.selectionEnd);
        else
            input.remove(input.cursorPosition - before.length, input.cursorPosition);
    }

    function finish(): void {
        commit();
        if (lettersLeft < 0)
            complaint = qsTr("There is room for %1.").arg(longest);
        else
            entered(text);
    }

    implicitHeight: box.height + 30 * Theme.u
    onTextChanged: complaint = ""
    Component.onCompleted: selectAll()

    Rectangle {
        id: box
        width: parent.width
        height: (root.isProse ? 210 : root.longest > 60 ? 108 : root.hasSeveralLines ? 76 : 60) * Theme.u
        radius: 12 * Theme.u
        border.color: root.complaint || root.lettersLeft < 0 ? Theme.bad : Theme.ink
        border.width: 2 * Theme.u

        TextInput {
            id: input
            objectName: "entry"
            anchors.fill: parent
            anchors.margins: 4 * Theme.u
            anchors.leftMargin: 16 * Theme.u
            anchors.rightMargin: 16 * Theme.u
            focus: true
            activeFocusOnTab: true
            Accessible.role: Accessible.EditableText
            Accessible.name: root.name
            clip: true
            echoMode: root.isSecret ? TextInput.Password : TextInput.Normal
            verticalAlignment: TextInput.AlignVCenter
            wrapMode: root.hasSeveralLines ? TextInput.Wrap : TextInput.NoWrap
            color: Theme.ink
            selectionColor: Theme.lit
            selectedTextColor: Theme.ink
            font.family: Theme.bold.font.family
            font.weight: Theme.bold.font.weight
            font.pixelSize: Theme.fontSize(root.isProse ? 18 : root.hasSeveralLines ? 23 : 28)
            inputMethodHints: Qt.ImhNoPredictiveText
            onAccepted: root.finish()
        }
    }

    Label {
        objectName: "complaint"
        anchors.top: box.bottom
        anchors.bottom: parent.bottom
        width: room.visible ? room.x - 8 * Theme.u : parent.width
        text: root.complaint
        smallest: 13
        face: Theme.bold
        color: Theme.bad
    }

    Label {
        id: room
        objectName: "room_left"
        anchors.top: box.bottom
        anchors.bottom: parent.bottom
        anchors.right: parent.right
        // A number has a range of its own, so its digits are counted only when they are too many.
        visible: !root.validator || root.lettersLeft < 0
        text: root.lettersLeft < 0 ? qsTr("%1 too many").arg(-root.lettersLeft) : qsTr("%1 left").arg(root.lettersLeft)
        face: Theme.bold
        color: root.lettersLeft < 0 ? Theme.bad : Theme.mute
    }
}
