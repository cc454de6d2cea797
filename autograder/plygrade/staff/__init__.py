"""What only staff run. Nothing in this folder goes into a bundle or a starter."""
