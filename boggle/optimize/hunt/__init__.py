"""The hunt for top-scoring boards: many independent runs of annealing, on any executor.

It gives the best boards found. It proves nothing about boards that it did not find.
"""
