"""What is said about LumberJerks."""
