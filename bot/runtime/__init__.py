"""Per-process infrastructure: settings, clock, logs, metrics and helper processes."""
