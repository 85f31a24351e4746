"""Words as people see them: search, views and queries."""
