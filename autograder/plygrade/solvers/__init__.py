"""What judges work out at build time. This package is in neither zip."""
