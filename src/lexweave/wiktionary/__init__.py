"""Dump reading, wiki markup, the editions, and edits."""
