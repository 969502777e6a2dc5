"""Everything that is drawn, and the `wildtable` command. Importing it does not import pygame."""
