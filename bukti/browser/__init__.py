"""Python in the reader's browser: what a page publishes for it, and what runs there."""
