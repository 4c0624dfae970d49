"""What `boggle assign` copies out. Nothing here is imported."""
