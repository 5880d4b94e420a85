### The buttons under the board

pirats-short-raccoon = Raccoon
pirats-short-cockroach = Roach
pirats-short-weasel = Weasel
pirats-short-rat = Rat
pirats-short-toad = Toad
pirats-short-snail = Snail
pirats-button-deck = Deck
pirats-button-pass = End the turn
pirats-button-pass-short = Pass
pirats-button-enough = One is enough
pirats-button-stay = Stay aboard
pirats-button-onward = { $berth ->
        [4] 🦦 To captain
       *[other] 🦦 To seat { $berth }
    }
pirats-button-take = { $sign } { $kind } ({ $value }): +{ pirats-points }
pirats-button-undo = Start over
pirats-button-discard = Discard
pirats-button-back = Take my seat back
pirats-button-delegate = Turn auto-pick on
pirats-button-undelegate = Turn auto-pick off
pirats-button-hand = My hand
pirats-button-species = Species
pirats-button-points = Scoring
