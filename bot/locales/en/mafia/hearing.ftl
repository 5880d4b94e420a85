# Private replies to a typed message: what was understood, or examples of what to type.

mafia-heard = ✍️ <i>{ $gists }</i>
mafia-heard-how = That is what the table understood. If it is wrong, write “undo”.
mafia-heard-wish = ✍️ You put <b>{ $name }</b> to the den. The pick itself is made by button.
mafia-unheard = Nobody caught that. Try “{ $name } is mafia”, “I trust { $name }”, “I am a citizen” or “{ $asked }, who do you suspect?” To nominate or vote, use the buttons.
mafia-unheard-den = The den did not catch whom you mean. Write one name, such as { $name }
