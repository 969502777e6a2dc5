"""One shared table scene, and a folder for each game."""
