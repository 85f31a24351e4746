"""Synonym candidates: walks propose them, and a model fitted on ratings scores them."""
