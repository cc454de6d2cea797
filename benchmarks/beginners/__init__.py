"""Common bugs of beginners, put into programs in a beginner's style. Both are model-written."""
