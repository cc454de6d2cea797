"""What runs in the process that holds student code. It must start fast and know no answer."""
