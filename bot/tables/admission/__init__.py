"""Who may open or join a table: maintenance mode, reservations and bans."""
