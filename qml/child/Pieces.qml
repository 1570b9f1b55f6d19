pragma ComponentBehavior: Bound

import QtQuick
import ".."

// Deeds as little boathouses, as large as their number allows.
Item {
    id: root

    property alias model: pieces.model
    property bool areLoose: false
    property real largest: 56 * Theme.u
    readonly property real gap: 5 * Theme.u
    readonly property real pieceWidth: {
        const widths = Array.from({length: Math.max(1, pieces.count)}, (_, index) => {
            const rows = Math.ceil(pieces.count / (index + 1));
            return Math.min((width + gap) / (index + 1) - gap, ((height + gap) / rows - gap) / 1.25);
        });
        return Math.floor(Math.min(largest, Math.max(...widths)));
    }

    Grid {
        anchors.centerIn: parent
        columns: Math.max(1, Math.floor((root.width + root.gap) / (root.pieceWidth + root.gap) + 0.01))
        spacing: root.gap

        Repeater {
            id: pieces

            SetPiece { width: root.pieceWidth; isLoose: root.areLoose }
        }
    }
}
