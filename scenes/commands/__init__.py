"""One module for each subcommand, with `configure(parser)` and `run(arguments)`."""
