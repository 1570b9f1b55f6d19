import QtQuick
import Kleppesto

// Holds one screen or dialog for as long as it is open, and hands it its view-model.
// No QML is compiled in the background: Qt's thread would read the view-models' types while Python changes them.
Loader {
    id: root

    required property PlaceView place
    readonly property bool isOpen: place?.isOpen ?? false

    z: place?.depth ?? 0
    visible: place?.isSeen ?? false
    enabled: place?.takesInput ?? false
    focus: enabled
    onIsOpenChanged: {
        if (!isOpen) {
            active = false;
            destroy();
        }
    }
    Component.onCompleted: setSource(place.source, {view: place.view, width, height})
}
