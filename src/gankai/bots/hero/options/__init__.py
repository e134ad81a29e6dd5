"""What a hero could do, and what each thing would be worth."""
