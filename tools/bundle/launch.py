"""Where a bundle starts."""

import multiprocessing
import sys

if __name__ == "__main__":
    # `simulate --jobs` starts this same program for each of its workers.
    multiprocessing.freeze_support()

    from kleppesto_qt.cli import main
    from kleppesto_qt.cli.no_console import output_in_a_box

    with output_in_a_box():
        sys.exit(main())
