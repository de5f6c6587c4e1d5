"""Keeps a served site true to its files, page by page. It knows nothing of who builds them."""
