"""Tasks in words with their plans, drawn from the YAML files here. `README.md` gives their format."""
