"""The tests. The hidden ones are more cases of the same families, drawn with another seed."""
