"""What the bots know: the game's rules and each unit, in bot units."""
