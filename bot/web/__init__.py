"""Receives updates, by webhook or long polling, and serves /healthz and /metrics."""
