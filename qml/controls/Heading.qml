import QtQuick
import ".."

// The name of a group of controls on a sheet.
Label {
    leftPadding: 2 * Theme.u
    size: 20
    growth: 1
    face: Theme.heading
    Accessible.role: Accessible.Heading
}
