"""The browser add-on. Its source is in `extension/`, and `packing` makes it ready to install."""
