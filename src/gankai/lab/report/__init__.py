"""A run as one web page, with no script and nothing to fetch."""
