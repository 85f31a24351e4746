"""The server: the SPARQL endpoint, the dumps, the pages and the API."""
