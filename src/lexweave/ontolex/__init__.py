"""The source that reads OntoLex files: DBnary's, ours, or any other lexicon's."""
