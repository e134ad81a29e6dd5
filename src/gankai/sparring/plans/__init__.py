"""What a sparring team means to do. A plan gives each hero a job, once a second."""
