"""What is said about the computer players, and by the commands that run them."""

NOT_THE_ACTOR = "A computer player needs the view of the seat whose turn it is."
WORKER_DIED = "The process in which the computer thinks keeps stopping."
