"""Reading and writing the files that users give us. Private."""
