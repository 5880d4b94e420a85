# Decks: their names, what they hold, and why one is refused.

mafia-deck-box = The box
mafia-deck-classic = Classic
mafia-deck-city = Big city
mafia-deck-chaos = Chaos
mafia-deck-own = Own deck
mafia-deck-about-box = the printed game’s roles
mafia-deck-about-classic = a detective, a doctor, a don and the mafia
mafia-deck-about-city = the box and the city’s guests
mafia-deck-about-chaos = a new, secret mix every game
mafia-deck-example = Judy, Yax, Tiger, 2 bandits

## What people type: the word for "deck", each deck's names, and more names for roles

mafia-deck-words = deck
mafia-deck-words-box = box, the box, reset
mafia-deck-words-classic = classic, classical
mafia-deck-words-city = city, big city, the big city
mafia-deck-words-chaos = chaos
mafia-deck-words-own = own, my own, our own, custom
mafia-deck-words-bandit = mafia, mafioso, mafiosi, goon, wolf, wolves
mafia-deck-words-citizen = civilian, villager, townie
mafia-deck-words-judy = cop, commissioner
mafia-deck-words-crow = reporter
mafia-deck-words-yax = doc, medic
mafia-deck-words-mr_big = mrbig, boss

## What a deck holds

mafia-deck-summary = { $deck } for { $players } players: { $holds }.
mafia-deck-secret = any roles, kept secret until the end
mafia-deck-shortfall = With fewer than { $fewest } players, we play the box.
mafia-deck-officers =
    { $count ->
        [1] an officer
       *[other] { $count } officers
    }
mafia-deck-helpers =
    { $count } { $count ->
        [one] special town role
       *[other] special town roles
    }
mafia-deck-criminals =
    { $count } { $count ->
        [one] criminal
       *[other] criminals
    }
mafia-deck-loners =
    { $count } { $count ->
        [one] loner
       *[other] loners
    }
mafia-deck-citizens =
    { $count } { $count ->
        [one] citizen
       *[other] citizens
    }

## Why a deck is refused

mafia-deck-flaw-unknown_role = I know no role called “{ $word }”.
mafia-deck-meant = Did you mean { $role }?
mafia-deck-flaw-too_many = That is { $count } roles, and a table seats { $most } at most.
mafia-deck-flaw-repeated = There can be only one { $role }. Only citizens and bandits repeat.
mafia-deck-flaw-two_officers = A deck has one officer at most, and this has both { $role } and { $other }.
mafia-deck-flaw-no_enemy = The town has no enemy: add a criminal or the Tiger.
mafia-deck-flaw-needs_officer = { $role } needs an officer in the deck, such as Judy.
mafia-deck-flaw-needs_criminals = { $role } needs at least { $count ->
        [1] one criminal
       *[other] { $count } criminals
    } in the deck.
mafia-deck-flaw-won_at_the_deal = { $side } would have won at the deal, even with { $most } players. Take some of them out.
mafia-deck-flaw-empty = I see no role there.
mafia-deck-flaw-too_long = The list is too long: I read { $most } characters at most.
mafia-deck-flaw-stray_number = I cannot tell which role the number { $word } counts. Write it like this: 2 bandits.
mafia-deck-flaw-change = That looks like a change, and I need the whole list. To add or take out one role, send /deck and tap ✏️.
mafia-deck-flaw-name_among_roles = “{ $word }” is a ready-made deck. Name either that alone, or roles.

## The pages of buttons that build a deck

mafia-deck-page-town = Town
mafia-deck-page-guests = Guests
mafia-deck-page-foes = Rivals

## Changes that may make a deck fairer

mafia-deck-remedy-add = add { $roles }
mafia-deck-remedy-remove = take out { $roles }
mafia-deck-remedy-option = choose “{ $name }: { $value }”
