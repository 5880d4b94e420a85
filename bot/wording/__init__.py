"""Languages: their texts and key words, parsers for what people type, and safe display names."""
