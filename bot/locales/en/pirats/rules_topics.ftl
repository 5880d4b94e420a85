### The words that find each page of /rules. Each line is a page, a colon and its topics.
### The first page has no name. One grammatical form of a word is enough.
### PAGE#QUESTION lists the words of a question that gets a short answer if it is typed in a game.

pirats-topics =
    turn: move, movement, action, card, hand, hand limit, market, deck, discard, seat, figure, boarding, jump, cost, price, pay, talisman
    turn#draw: draw, take cards, take two cards
    sailing: set sail, voyage, boat, treasure, loot, plunder, end, end of the game, last sailing
    species: animal, creature, crew, character, role, power, specie
    scoring: point, count, token, prize, trophy, win, winner, won, victory, tie, fries, ketchup, noodle, chili, burger, doll, cans, opener, can opener
    board: button, control, key, keyboard, picture, auto pick, autopick
    rulings: ruling, clarification, faq, leave, quit, idle, afk, timeout
    raccoon: racoon, toll
    weasel: marten, ferret, second action, by the book
    toad: frog
    snail: slug, slide
