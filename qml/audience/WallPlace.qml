import QtQuick
import Kleppesto
import ".."
import "../board"

// A place's picture and story on the large screen. A long story takes room from the picture.
Item {
    id: root

    required property Place place

    objectName: "place"

    PlacePicture { id: picture; width: (root.place.story.length > 400 ? 0.3 : root.place.story ? 0.48 : 1) * root.width; height: credit.y; place: root.place }
    WallText { objectName: "story"; x: picture.width + 36 * Theme.w; width: Math.max(0, root.width - x); height: credit.y; text: root.place.story; size: 60; wraps: true }
    WallText { id: credit; objectName: "credit"; y: root.height - height; width: root.width; height: !text ? 0 : (8 + 40 * Math.ceil(1.1 * naturalWidth / Math.max(1, width))) * Theme.w; verticalAlignment: Text.AlignBottom; text: root.place.credit; size: 30; face: Theme.regular; color: Theme.mute; wraps: true }
}
