"""Where the bundled executable starts."""

from multiprocessing import freeze_support

if __name__ == "__main__":
    # The worker process is this same executable, and must turn off here, before the app loads.
    freeze_support()

    from scenes.__main__ import main

    raise SystemExit(main())
