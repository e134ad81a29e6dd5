"""How well the bots' forecasts of skirmishes agree with what then happens."""
