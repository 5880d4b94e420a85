### The names of cards, ships, species and booty

pirats-ship-fish = Fish
pirats-ship-cat = Cat
pirats-ship-bird = Bird
pirats-of-fish = the Fish
pirats-of-cat = the Cat
pirats-of-bird = the Bird
pirats-place = seat { $berth } of { $ship }
pirats-places = seats { $berths } of { $ship }
pirats-place-captain = the captain’s seat of { $ship }
pirats-suit-fish = { $count } Fish
pirats-suit-fish-object = { $count } Fish
pirats-suit-cat = { $count } { $count ->
        [one] Cat
       *[other] Cats
    }
pirats-suit-cat-object = { $count } { $count ->
        [one] Cat
       *[other] Cats
    }
pirats-suit-bird = { $count } { $count ->
        [one] Bird
       *[other] Birds
    }
pirats-suit-bird-object = { $count } { $count ->
        [one] Bird
       *[other] Birds
    }
pirats-no-cards = none
pirats-held = Your cards: { $cards }.
pirats-and = { $others } and { $last }
pirats-or = { $others } or { $last }
pirats-species-raccoon = Raccoon
pirats-species-cockroach = Cockroach
pirats-species-weasel = Weasel
pirats-species-rat = Rat
pirats-species-toad = Toad
pirats-species-snail = Snail
pirats-ability-raccoon = rivals pay its owner a card to jump it
pirats-ability-cockroach = pays one card less
pirats-ability-weasel = after its move, gives a second action
pirats-ability-rat = may take two booty tokens
pirats-ability-toad = may stay aboard instead of taking booty
pirats-ability-snail = after its move, slides on if the top card matches
pirats-booty-fries = Fries
pirats-booty-noodles = Noodles
pirats-booty-burgers = Burger
pirats-booty-dolls = Doll
pirats-booty-cans = Can
pirats-take-fries = fries ({ $value })
pirats-take-noodles = noodles ({ $value })
pirats-take-burgers = a burger ({ $value })
pirats-take-dolls = a doll
pirats-take-cans = a can
pirats-bonus-fries = { $count ->
        [1] ketchup
       *[other] ketchups
    }
pirats-bonus-noodles = chili
pirats-bonus-burgers = { $count ->
        [1] soda
       *[other] sodas
    }
pirats-bonus-dolls = { $count ->
        [1] parrot
       *[other] parrots
    }
pirats-bonus-cans = { $count ->
        [1] opener
       *[other] openers
    }
pirats-prize-fries = ketchup (+{ $extra } on fries)
pirats-prize-noodles = chili (+{ $extra } on noodles)
pirats-prize-burgers = soda (+{ $extra } on burgers)
pirats-prize-dolls = a parrot (+{ $extra } on dolls)
pirats-prize-cans = an opener (+{ $extra } on cans)
pirats-haul-unused = { $kind }: a bonus with no booty, 0
pirats-haul-extra = { $count } { $count ->
        [one] token
       *[other] tokens
    } × { $extra } ({ $bonus })
pirats-points = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
pirats-cards = { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
pirats-price-free = free
pirats-price-cards = { $count } { $count ->
        [one] card
       *[other] cards
    } of { $ship }
pirats-price = { pirats-price-cards }{ $toll ->
        [0] {""}
        [one] {" "}and { $toll } for the raccoon
       *[other] {" "}and { $toll } for the raccoons
    }
pirats-price-toll = { pirats-price-cards } for the { $toll ->
        [one] raccoon
       *[other] raccoons
    }
