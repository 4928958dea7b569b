"""What people do: save, check, report, release, grant access. Owns the transactions."""
