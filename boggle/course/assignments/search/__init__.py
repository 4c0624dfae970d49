"""The tests of a search, which both assignments have, and naming the mistakes that fail them."""
