"""Contributors' edits and votes."""
