"""The JSON API that the browser add-on uses."""
