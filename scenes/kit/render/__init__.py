"""Pictures, text and maps, and the canvas that turns them into pixels."""
