"""The process and its windows: start-up checks, the splash, the second screen, sound, keeping awake and recovery."""
