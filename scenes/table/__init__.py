"""What every game is played on: the presenter, piece input and the shared dialogs."""
