"""The driving agents and the baselines."""
