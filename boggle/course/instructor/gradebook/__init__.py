"""A class's grades: kept between runs, joined with the instructor's marks, and written out."""
