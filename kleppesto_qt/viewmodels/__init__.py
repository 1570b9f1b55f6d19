"""QObjects that QML binds to, one for each thing on screen."""
