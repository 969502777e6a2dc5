"""Checks each of the coach's sentences by the rules, on the true position with all cards open."""
