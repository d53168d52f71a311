"""The mental simulator: proposals, transitions, search and goal detection."""
