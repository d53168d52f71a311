"""The Python twins of the commands that run and compare episodes, and of `skill`.

Each checks its input, then joins `evaluation` to `reports`. It may import those and everything below them, but not
`training`, `bench` or `cli`. It prints nothing but progress, and raises `InputError` or `RunStopped`.
"""
