"""The command line: options, printing and exit codes.

Each command calls its Python twin in `forethought` and prints the result. It may import any package, but does so
inside functions where that is slow, so that `--help` stays quick. No other package imports it.
"""
