"""Game trees as inputs, and searches of games as cases. Nothing here can solve a game."""
