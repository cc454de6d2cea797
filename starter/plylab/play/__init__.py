"""Play against your own search in the terminal, or watch it play."""
