"""Game night: choosing the run of games, the standings between them, and the podium."""
