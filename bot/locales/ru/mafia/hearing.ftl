# Private replies to a typed message: what was understood, or examples of what to type.

mafia-heard = ✍️ <i>{ $gists }</i>
mafia-heard-how = Так вас поняли. Если не так, напишите «отмена».
mafia-heard-wish = ✍️ Вы предлагаете логову: <b>{ $name }</b>. Сам выбор делается кнопкой.
mafia-unheard = Вас не поняли. Можно так: «{ $name } — мафия», «{ $name } не мафия», «я горожанин», «{ $asked }, кого подозреваешь?» Выдвигают и голосуют кнопками.
mafia-unheard-den = Логово не поняло, кого вы предлагаете. Напишите одно имя, например: { $name }
