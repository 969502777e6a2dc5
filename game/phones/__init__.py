"""Phones as hands: a small web server on the home network, and who holds which phone."""
