"""The measures of benchmark_window.py. Each runs in a process of its own, on this checkout or on an earlier one."""
