import QtQuick
import ".."

// Two columns in a wide sheet, and one in a tall.
Grid {
    required property bool sideBySide
    readonly property real share: (width + spacing) / columns - spacing

    width: parent.width
    columns: sideBySide ? 2 : 1
    spacing: 20 * Theme.u
}
