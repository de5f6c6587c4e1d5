"""Results -> what a reader takes away: a script, a notebook, and the files that they read."""
