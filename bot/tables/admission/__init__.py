"""Who may open or join a table: chat reservations and bans."""
