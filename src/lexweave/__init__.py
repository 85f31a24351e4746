"""Wiktionary as OntoLex linked data, with synonym candidates and sense links."""
