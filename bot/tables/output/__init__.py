"""Turning a table's changes into messages in its viewers' outboxes."""
