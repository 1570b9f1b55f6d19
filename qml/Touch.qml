pragma Singleton
import QtQuick
import Kleppesto

// What every control shares: the guard against stray touches, and the bubble that says why.
QtObject {
    id: root

    property TouchGuard guard

    // True from a key press until the next touch. The focus is shown only then.
    property bool byKeyboard: false
    // The control that has the focus.
    property Item focused: null
    readonly property Connections input: Connections {
        target: root.guard

        function onTouched(): void {
            root.byKeyboard = false;
        }

        function onKeyed(): void {
            root.byKeyboard = true;
            root.refocus();
        }
    }

    signal explained(text: string, control: Item)
    // Asks a default control to take the focus, if nothing has it.
    signal focusWanted

    function refocus(): void {
        if (byKeyboard)
            Qt.callLater(root.focusWanted);
    }

    function explain(reason: string, control: Item): void {
        if (reason)
            explained(reason, control);
    }
}
