"""The Gymnasium env, its wrappers and its back ends."""
