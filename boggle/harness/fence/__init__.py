"""What keeps the code under test to its own files, off the network, and in one process."""
