"""Prompt sets as folders of text files under `sets/`, and the loader that checks them.

It holds wording only: `llm.session` fills the templates and asks the model. It needs only `io` and `core`.
"""
