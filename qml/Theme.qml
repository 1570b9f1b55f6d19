pragma Singleton
import QtQuick
import Kleppesto

QtObject {
    property EditionView edition
    // One pixel of the 1280 x 800 design. Every size is a multiple of it.
    property real u: 1
    // One pixel of the large screen's design, which has 1080 lines, and the smallest text there, in pixels.
    property real w: 1
    property int smallestOnWall: 30
    // What the presenter's strip takes from the foot of the window.
    property real footRoom: 0
    // Scales every animation; 0 is reduced motion.
    property real pace: 1
    // The side that dialogs face, in quarter turns clockwise from the bottom.
    property int readingSide: 0
    // False on a screen that stands upright.
    property bool mayTurn: true
    // Above 1 with the setting for larger text.
    property real textScale: 1
    readonly property real largeTextScale: 1.2

    readonly property color night: edition ? edition.night : "black"
    readonly property color deep: edition ? edition.deep : "black"
    readonly property color mist: edition ? edition.mist : "white"
    readonly property url house: edition ? edition.house : ""
    readonly property url hotel: edition ? edition.hotel : ""
    readonly property url fairy: edition ? edition.fairy : ""
    readonly property url releaseCard: edition ? edition.releaseCard : ""
    readonly property color paper: "#FDF9EF"
    readonly property color cream: "#F4ECD9"
    readonly property color sand: "#EDE4CE"
    readonly property color line: "#D5C9AC"
    readonly property color gold: "#FFC53D"
    readonly property color lit: "#FFE99E"
    readonly property color hatch: "#DDDDD8"
    readonly property color ink: "#12293B"
    readonly property color mute: "#4F5E6A"
    readonly property color disabled: "#5A6772"
    readonly property color good: "#1B6B3A"
    readonly property color bad: "#A8281C"

    readonly property FontLoader regular: FontLoader { source: "../resources/fonts/Nunito_600SemiBold.ttf" }
    readonly property FontLoader bold: FontLoader { source: "../resources/fonts/Nunito_800ExtraBold.ttf" }
    readonly property FontLoader black: FontLoader { source: "../resources/fonts/Nunito_900Black.ttf" }
    readonly property FontLoader heading: FontLoader { source: "../resources/fonts/Fraunces_700Bold.ttf" }
    // Only loaded, so that a name with an emoji can be drawn where the system has no font for it.
    readonly property FontLoader emoji: FontLoader { source: "../resources/fonts/NotoEmoji_600SemiBold.ttf" }
    readonly property FontLoader display: FontLoader { source: "../resources/fonts/Fraunces_900Black.ttf" }

    function unitFor(width: real, height: real): real {
        return Math.min(Math.max(width, height) / 1280, Math.min(width, height) / 800);
    }

    // `room` is the height that the large screen's picture has in a window of that size.
    function fitWall(width: real, height: real, room: real): void {
        w = Math.max(0.1, Math.min(room / 1080, width / 1440));
        smallestOnWall = Math.max(1, Math.ceil(30 * Math.min(height / 1080, width / 1440)));
    }

    // A button's side. It stays 48 pixels down to a window of 1024 x 600.
    function target(size: real): real {
        return Math.max(size * u, Math.min(48, 64 * u));
    }

    function fontSize(size: real): int {
        return Math.max(1, Math.round(size * u));
    }
}
