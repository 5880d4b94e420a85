### The game's name, options, timers and achievements

pirats-title = Sewer Pirats
pirats-pitch = Seat your crew on three ships and share out the treasure. A board game for 2–5, played right in the chat.
pirats-command = Play Sewer Pirats
pirats-option-crews = Crews
pirats-option-crews-own = each their own
pirats-option-crews-same = the same for all
pirats-option-abilities = Abilities
pirats-option-abilities-on = on
pirats-option-abilities-off = off
pirats-option-weasel = Second action
pirats-option-weasel-printed = any figure
pirats-option-weasel-narrow = weasel only
pirats-option-board = Board
pirats-option-board-picture = picture
pirats-option-board-text = text
pirats-options-about = Matching crews even the odds, and a first game is easier without abilities. By the book, the weasel’s second action may move any figure; “weasel only” is a house rule.
pirats-timer-turn = Turn
pirats-timer-choice = Smaller choice
pirats-same-crews = Everyone has the same four species at this table.
pirats-no-abilities = Abilities are off at this table: all figures are alike.
pirats-narrow-weasel = At this table the weasel’s second action may move only the weasel.

pirats-feat-boarder = Boarding Party
pirats-feat-boarder-about = Become captain straight from the shore
pirats-feat-family = Family Business
pirats-feat-family-about = Sail with three of your figures on one ship
pirats-feat-racer = Racing Snail
pirats-feat-racer-about = Slide two seats in one move of your snail
pirats-feat-taxman = Customs Officer
pirats-feat-taxman-about = Collect three cards with your raccoon in one game
pirats-feat-gourmet = Gourmet
pirats-feat-gourmet-about = Score in all five colours
pirats-feat-cannery = Cannery
pirats-feat-cannery-about = Score 20 points or more for cans
