"""The screens and dialogs around the tables."""
