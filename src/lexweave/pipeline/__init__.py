"""The order of the stages of each job."""
