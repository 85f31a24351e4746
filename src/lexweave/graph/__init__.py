"""Matrices, walks and word vectors derived from a lexicon."""
