"""Gold readers, and the two papers' measures."""
