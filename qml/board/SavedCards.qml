import QtQuick
import ".."
import "../controls"

Row {
    property alias count: repeater.model

    spacing: -17 * Theme.u

    Repeater {
        id: repeater

        Picture {
            width: 29 * Theme.u
            height: 22 * Theme.u
            source: Theme.releaseCard
        }
    }
}
