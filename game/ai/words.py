"""What is said about the computer players."""

NOT_THE_ACTOR = "A computer player needs the view of the seat whose turn it is."
WORKER_DIED = "The process in which the computer thinks keeps stopping."
