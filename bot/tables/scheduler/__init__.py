"""Work that falls due by the clock: deadlines, reminders and key renewal."""
