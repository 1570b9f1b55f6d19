"""The presenter's strip, which steers the large screen and leads through a lesson."""
