"""The vocabulary and IRIs, and writing and reading a lexicon as RDF."""
