"""A driving agent that thinks ahead with a language model."""
