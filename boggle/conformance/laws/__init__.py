"""The laws, a module for each signature."""
