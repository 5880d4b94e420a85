help-more-title = <b>More commands</b>
help-admins-title = <b>For a group's admins</b>
help-admins = Send /ban or /kick in reply to the person's message, or alone to choose from a list. A ban can have a time and a reason: /ban 2 h spam. Admins can also start, pause and stop any game.
help-in-group-title = <b>In a group</b>
button-help-more = More commands
button-help-in-group = In a group
button-help-admins = For admins
