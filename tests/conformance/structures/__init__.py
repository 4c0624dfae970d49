"""Right dictionaries and tries. Each file stands alone, as a submission does, so some repeat."""
