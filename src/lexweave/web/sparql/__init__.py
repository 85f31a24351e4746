"""The read-only SPARQL 1.1 endpoint: the protocol, and the processes that run queries within limits."""
