"""Versioned JSON files, and what is said when one cannot be used."""
