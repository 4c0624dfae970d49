"""What `boggle assign` writes: one folder for students, and one for the instructor."""
