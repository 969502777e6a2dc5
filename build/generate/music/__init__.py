"""The music: scores, their arrangement, the sounds of each place, and the recording."""
