"""The window, its loop, the stack of scenes, and what all scenes share."""
