"""Tools for maintainers. Each runs from the root of a clone, as `python -m build.FOLDER.NAME`."""
