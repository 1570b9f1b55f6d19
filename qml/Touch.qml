pragma Singleton
import QtQuick
import Kleppesto

// What every control shares: the guard against stray touches, and the bubble that says why.
QtObject {
    property TouchGuard guard
    // When the window last changed shape, which moves every button.
    property real reshapedAt: 0
    // For how many milliseconds money buttons stay away after the hand panel has moved.
    property int holdBackTime: 0

    signal explained(text: string, control: Item)

    function explain(reason: string, control: Item): void {
        if (reason)
            explained(reason, control);
    }
}
