"""What the computer knows about LumberJerks."""
