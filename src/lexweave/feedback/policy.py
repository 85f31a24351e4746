"""How many distinct contributors it takes to reject a candidate. The command line reads this without the database."""

DEFAULT_THRESHOLD = 3
MAX_THRESHOLD = 100
