"""The kiosk's own files."""
