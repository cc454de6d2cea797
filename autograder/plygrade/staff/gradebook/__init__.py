"""Join the regrades of several assignments into a course grade."""
