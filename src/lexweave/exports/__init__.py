"""A publication in formats other than RDF, each written from the tables."""
