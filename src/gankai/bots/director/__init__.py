"""The director looks at the whole field, and acts only by giving orders."""
