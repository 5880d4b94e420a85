"""The Bot API client, and the types of updates, messages and button data."""
