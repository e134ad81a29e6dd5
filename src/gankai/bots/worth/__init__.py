"""What any change in a game is worth, in one unit, from its rules and how the match stands."""
