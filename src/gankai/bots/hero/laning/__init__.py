"""How a hero farms a lane: which minion to hit and when, and what to do with the wave."""
