"""What staff supply: the submissions, extensions and a roster."""
