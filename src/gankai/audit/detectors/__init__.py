"""One detector for each fault. They read only what happened, and never a bot's state."""
