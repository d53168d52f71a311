"""Files: YAML, JSON and XML documents, users' plug-ins, trained weights and pretrained downloads.

It knows formats and their limits, and nothing of driving. Bad input becomes an `InputError` that names its source. It
may import only `core`.
"""
