"""What the editions share in changing a page's wikitext."""
