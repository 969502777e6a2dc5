"""The screens about the family: its people, their chairs and their scores."""
