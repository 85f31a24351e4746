"""Generations and their migration, the Oxigraph store, the dumps, and retired IRIs."""
