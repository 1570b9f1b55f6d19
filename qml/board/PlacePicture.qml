import QtQuick
import Kleppesto
import ".."
import "../controls"

// A place's picture. One that has none shows its square's own: a corner's scenery, a street's gable, or a sign.
Rectangle {
    id: root

    required property Place place
    readonly property bool hasOwn: place.picture.toString() !== ""
    readonly property bool isCorner: [Kind.Start, Kind.Jail, Kind.Free, Kind.GoToJail].includes(place.look.kind)
    readonly property bool isStreet: place.look.kind === Kind.Street
    readonly property real unit: Math.min(width, height)

    objectName: "place-picture"
    radius: 12 * Theme.u
    color: place.look.isDeed ? Theme.mist : Theme.deep

    Scenery { anchors.fill: parent; isBackdrop: true; radius: root.radius; surround: Theme.paper; visible: root.hasOwn || root.isCorner; source: root.hasOwn ? root.place.picture : root.isCorner ? root.place.look.art : "" }
    Item {
        anchors.centerIn: parent
        width: 0.7 * root.unit
        height: width
        visible: !root.hasOwn && !root.isCorner

        Roof { id: roof; width: parent.width; height: 0.56 * width; visible: root.isStreet; color: root.place.look.colour; rise: 0.26 * width; trim: 0.04 * width }
        Rectangle { y: roof.height; width: parent.width; height: parent.height - y; visible: root.isStreet; color: Theme.paper }
        Rectangle { x: 0.36 * parent.width; y: 0.66 * parent.height; width: parent.width - 2 * x; height: parent.height - y; visible: root.isStreet; color: Theme.deep }
        Picture { x: (parent.width - width) / 2; y: root.isStreet ? 0.24 * parent.height : 0; width: (root.isStreet ? 0.22 : 1) * parent.width; source: parent.visible ? root.place.look.art : "" }
    }
}
