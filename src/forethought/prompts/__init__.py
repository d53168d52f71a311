"""Prompt sets as folders of text files, and their loader."""
