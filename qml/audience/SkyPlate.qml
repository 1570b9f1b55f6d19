import QtQuick
import ".."

// Paper behind the words in the sky, where the backdrop would make them hard to read.
Rectangle {
    x: 16 * Theme.w
    y: 12 * Theme.w
    visible: !Theme.edition.hasOpenSky || width > 1160 * Theme.w
    radius: 20 * Theme.w
    color: Qt.alpha(Theme.paper, 0.93)
}
