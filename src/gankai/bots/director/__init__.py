"""The team's director: tactics bid for heroes, and the roster gives each hero to one of them."""
