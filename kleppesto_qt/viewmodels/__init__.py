"""What QML binds to. Each folder has a namesake in qml/ and in tests/ui/, and the modules here serve them all."""
