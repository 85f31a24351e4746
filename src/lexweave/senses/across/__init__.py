"""Links between lexicons: which sense of its target word each translation means."""
