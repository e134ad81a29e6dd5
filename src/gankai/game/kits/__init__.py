"""What a skill's sheet means. The arena runs these definitions, and the bots predict from them."""
