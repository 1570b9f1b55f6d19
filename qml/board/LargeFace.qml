import QtQuick
import Kleppesto
import ".."
import "../controls"
import "breaks.js" as Breaks

// A square for the large screen: its name in large letters, its group, its buildings and its owner. No figures.
Face {
    id: root

    property bool isCorner
    readonly property bool isDeed: view.look.isDeed
    readonly property bool isFlat: upright || isCorner
    readonly property real band: (isDeed ? (upright ? 30 : 44) : isCorner ? height / Theme.u - 36 : upright ? 44 : 54) * Theme.u
    readonly property real strip: (!isDeed ? 0 : upright ? 26 : 32) * Theme.u
    // The band is at the top or the left.
    readonly property bool bandFirst: isCorner || side === 0 || side === 3

    Rectangle { anchors.fill: parent; radius: 6 * Theme.u; color: !root.isDeed ? Theme.deep : root.view.lit ? Theme.lit : root.view.mortgaged ? Theme.hatch : Theme.paper }
    Rectangle {
        id: gable

        x: root.isFlat || root.bandFirst ? 0 : root.width - width
        y: !root.isFlat || root.bandFirst ? 0 : root.height - height
        width: root.isFlat ? root.width : root.band
        height: root.isFlat ? root.band : root.height
        radius: 6 * Theme.u
        color: root.view.look.colour

        Picture {
            anchors.fill: parent
            anchors.margins: (root.isCorner ? 0 : root.view.look.kind === Kind.Street ? 7 : 2) * Theme.u
            visible: !root.view.buildings
            fillMode: root.isCorner ? Image.PreserveAspectCrop : Image.PreserveAspectFit
            source: root.view.look.art
        }
        Buildings { anchors.centerIn: parent; columns: root.upright ? 4 : 2; count: root.view.buildings; houseSize: 22 * Theme.u; hotelSize: root.band }
    }
    Rectangle {
        x: root.isFlat || !root.bandFirst ? 0 : root.width - width
        y: !root.isFlat || !root.bandFirst ? 0 : root.height - height
        width: root.isFlat ? root.width : root.strip
        height: root.isFlat ? root.strip : root.height
        visible: root.view.owned
        radius: 6 * Theme.u
        color: root.view.ownerColour

        Picture { anchors.centerIn: parent; width: 24 * Theme.u; source: root.view.ownerMark }
    }
    Label {
        id: name

        readonly property real before: root.bandFirst ? root.band : root.strip

        // The font is an argument only so that the binding follows it.
        function linesIn(room: real, most: int, font: font): string {
            return Breaks.atOneSize(Array.from(root.view.words), most, text => ruler.advanceWidth(text) / room).join("\n");
        }

        x: root.isFlat ? 0 : before
        y: root.isFlat ? before : 0
        width: root.width - (root.isFlat ? 0 : root.band + root.strip)
        height: root.height - (root.isFlat ? root.band + root.strip : 0)
        horizontalAlignment: Text.AlignHCenter
        topPadding: -5 * Theme.u
        text: width > 20 * Theme.u ? linesIn(width - 2 * Theme.u, Math.max(1, Math.floor(height / lineHeight)), ruler.font) : ""
        size: 26
        growth: 1
        face: Theme.bold
        color: root.isDeed ? Theme.ink : "white"
        elide: Text.ElideNone
        lineHeightMode: Text.FixedHeight
        lineHeight: 26 * Theme.u

        FontMetrics { id: ruler; font: name.font }
    }
}
