import QtQuick
import Kleppesto
import ".."
import "../board"
import "../controls"

// One square on the pier, as a boathouse.
Item {
    id: root

    required property SquareView view
    property bool isMiddle: false
    readonly property bool isDeed: view.look.isDeed
    readonly property bool isCorner: [Kind.Start, Kind.Jail, Kind.Free, Kind.GoToJail].includes(view.look.kind)
    readonly property real eaves: (isMiddle ? 112 : 92) * Theme.w

    Accessible.role: Accessible.StaticText
    Accessible.name: view.spoken

    Roof { width: root.width; height: root.eaves + 1; color: root.view.look.colour; rise: 40 * Theme.w; trim: (root.isMiddle ? 12 : 7) * Theme.w; trimColor: root.isMiddle ? Theme.gold : Theme.paper }
    Rectangle { y: root.eaves; width: root.width; height: root.height - y; color: !root.isDeed ? Theme.deep : root.view.mortgaged ? Theme.hatch : root.isMiddle ? Theme.lit : Theme.paper }
    Row {
        x: (root.width - width) / 2
        y: root.eaves - height - 2 * Theme.w
        spacing: 4 * Theme.w

        Picture {
            anchors.verticalCenter: parent.verticalCenter
            width: (root.isCorner ? 110 : root.view.look.kind === Kind.Street ? 42 : 62) * Theme.w
            height: root.isCorner ? 62 * Theme.w : width
            fillMode: root.isCorner ? Image.PreserveAspectCrop : Image.PreserveAspectFit
            source: root.view.look.art
        }
        Buildings { anchors.verticalCenter: parent.verticalCenter; count: root.view.buildings; houseSize: 52 * Theme.w; hotelSize: 66 * Theme.w }
    }
    WallText {
        objectName: "name"
        x: 6 * Theme.w
        y: root.eaves
        width: root.width - 2 * x
        height: (strip.visible ? strip.y : root.height) - y
        horizontalAlignment: Text.AlignHCenter
        text: root.view.look.name
        size: root.isMiddle ? 46 : 36
        face: root.isMiddle ? Theme.heading : Theme.bold
        color: root.isDeed ? Theme.ink : "white"
        wraps: true
    }
    Rectangle {
        id: strip

        x: 8 * Theme.w
        y: root.height - height - 6 * Theme.w
        width: root.width - 2 * x
        height: 52 * Theme.w
        visible: root.view.figures !== ""
        radius: 10 * Theme.w
        color: root.view.owned ? root.view.ownerColour : !root.isDeed ? Theme.deep : root.isMiddle ? Theme.gold : Theme.sand

        Picture { id: mark; x: 10 * Theme.w; y: 5 * Theme.w; width: 42 * Theme.w; visible: root.view.owned; source: root.view.ownerMark }
        WallText { x: (mark.visible ? 56 : 6) * Theme.w; width: strip.width - x - 6 * Theme.w; height: strip.height; horizontalAlignment: Text.AlignHCenter; text: root.view.figures; size: 36; color: root.view.owned || !root.isDeed ? "white" : Theme.ink }
    }
}
