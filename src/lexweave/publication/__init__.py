"""Generations, the store, the dumps and contributors' feedback."""
