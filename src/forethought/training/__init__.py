"""Training on collected experience: one trainer for each model."""
