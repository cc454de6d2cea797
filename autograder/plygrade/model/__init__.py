"""What every other layer shares: cases, settings and results."""
