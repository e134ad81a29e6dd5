"""What `gankai init` writes: a pack to start from, and the files that editors need."""
