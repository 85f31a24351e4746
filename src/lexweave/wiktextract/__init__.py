"""The JSONL files that wiktextract makes of some twenty editions of Wiktionary, and kaikki.org publishes."""
