import QtQuick
import Kleppesto

// What stands over a scene's words.
Item {
    required property Scene scene
    required property real k
    required property real entry
}
