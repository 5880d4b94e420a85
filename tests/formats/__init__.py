"""Samples of what each release stored, which every later one must open.

A folder is named after its format version. Its files are never edited or regenerated. A sample
that is added later is made by the code of the release that wrote that format.
"""
