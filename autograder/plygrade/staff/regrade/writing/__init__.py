"""What a regrade gives: tables of grades, a comparison and reports."""
