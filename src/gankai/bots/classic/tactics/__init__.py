"""The base design's tactics, one to a file."""
