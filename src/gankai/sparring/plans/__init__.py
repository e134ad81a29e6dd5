"""What a sparring team means to do. A plan gives each hero a task, once a second."""
