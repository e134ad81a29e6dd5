"""What one cast of a composed skill would do, found by playing it out on a line."""
