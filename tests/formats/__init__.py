"""Samples of what each release stored, which every later one must open.

A folder is named after its format version. Its files are never edited or regenerated.
"""
