"""Sense links: which sense each relation points at (Bawakid 2016), each table is for, and each translation means."""
