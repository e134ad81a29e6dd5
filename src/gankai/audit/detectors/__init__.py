"""One detector for each fault. Each reads the field, and none reads a bot."""
