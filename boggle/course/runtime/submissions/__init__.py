"""From files, folders and downloads to students, and the files of code that each handed in."""
