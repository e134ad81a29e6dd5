"""Every number that decides how a bot behaves."""
