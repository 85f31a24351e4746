"""Wikitext as every edition writes it, read in time linear in its length."""
