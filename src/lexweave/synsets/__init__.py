"""Concepts: the senses that mean the same, and the relations between such groups."""
