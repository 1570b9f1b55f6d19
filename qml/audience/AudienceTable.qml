import QtQuick
import Kleppesto

// A table's broadcast. It is loaded by its name, so that a table with no large screen need not compile it.
Loader {
    id: root

    required property TableView view

    function load(): void {
        setSource(view ? "Broadcast.qml" : "", {broadcast: view?.audience});
    }

    onViewChanged: load()
    Component.onCompleted: if (!item) load()
}
