"""A table as it is stored, and the values that it is made of."""
