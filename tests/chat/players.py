"""People who play at random by tapping the buttons they see."""

from tests.chat.club import result


async def play_out(club, chat, people, thread=None, apart=False):
    """Plays to the result and returns it. With `apart`, each uses only their own chat's buttons."""
    for _ in range(3000):
        if found := result(chat, thread):
            await club.wait(30)
            return found
        if choice := club.panel(chat, thread, club.t.plain("button-show-result")):
            await people[0].tap(choice, club.t.plain("button-show-result"))
        await play_round(club, chat, people, thread, apart)
        await club.wait(4)
    raise AssertionError("the game did not end")


async def ask_for_record(club, person, chat, final):
    """Opens the text of a result's chronicle, and taps the record's button under it."""
    label = club.t.plain("button-record")
    await person.tap(final, club.t.plain("button-chronicle-text"))
    await person.tap(await club.until(lambda: chat.find(button=label)), label)


async def play_round(club, chat, people, thread=None, apart=False):
    table = await club.table(chat, thread)
    if table is None:
        return
    if table.game == "pirats":
        await _pirats(club, chat, people, thread, table, apart)
        return
    for person in club.rng.sample(people, len(people)):
        shared = {} if apart else offered(club, chat, thread)
        await _mafia(club, person, shared | offered(club, person.chat))


def offered(club, chat, thread=None):
    """Returns the message and the button for each game action in the chat."""
    return {button.data.split(":")[3]: (m, button) for m, button in club.moves(chat, thread)}


async def press(club, person, chat, action, thread=None):
    return await person.tap(*offered(club, chat, thread)[action])


async def _mafia(club, person, on_show):
    """Answers each panel once, and never chooses the person's own name."""
    buttons = {
        action: (message, button)
        for action, (message, button) in on_show.items()
        if (person, button.data) not in club.seen
        and person.name not in button.text
        and not action.startswith("list_")
    }
    club.seen |= {(person, button.data) for _, button in on_show.values()}

    def some(*verbs):
        return [action for action in buttons if action.startswith(verbs)]

    if "ready" in buttons:
        actions = [*club.rng.sample(some("name_"), 1), "ready"]
    elif len(pair := some("compare_")) > 1:
        actions = club.rng.sample(pair, 2)
    else:
        aimed = [action for action in buttons if action[-1].isdigit()]
        picks, own = some("pick_"), [action for action in aimed if not action.startswith("pick_")]
        # A member of the den may have a move of their own, on the same page of buttons or the next.
        kinds = (picks, own or some("sleep", "alone")) if aimed else ([*buttons],)
        actions = [club.rng.choice(kind) for kind in kinds if kind]
    for action in actions:
        await person.tap(*buttons[action])


async def _pirats(club, chat, people, thread, table, apart):
    rng = club.rng
    ask = (await club.position(chat, thread)).view(None).board.ask
    person = next((p for p in people if p.id == table.players[ask.seat].user), None)
    if not (person and (buttons := offered(club, *([person.chat] if apart else [chat, thread])))):
        return

    def some(verb):
        found = [action for action in buttons if action.startswith(verb)]
        return rng.sample(found, len(found))

    tries = [[take, take] for take in some("take")]
    tries += [[figure, seat, seat] for figure in some("figure")[:2] for seat in some("seat")[:4]]
    tries += [[*some("drop"), "discard"] for _ in range(4) if "discard" in buttons]
    tries += [["undo", *[drop] * 4, "discard"] for drop in some("drop")]
    tries += [[action] * 2 for action in ("deck", "stay", "pass") if action in buttons]
    for actions in tries:
        for action in actions:
            club.clock.time += 0.25
            await person.tap(*buttons[action])
        await club.wait(0)
        if await club.phase(chat, thread) != table.timing.phase:
            return


async def holding(club, group, people, *roles, thread=None):
    """Returns the people who were dealt these roles."""
    dealt = (await club.position(group, thread)).state.players
    return [person for person, player in zip(people, dealt, strict=True) if player.role in roles]


async def vote_out(club, group, people, victim, thread=None):
    """Nominate someone on the first day, and vote for them."""
    seat, others = people.index(victim), [person for person in people if person is not victim]
    await press(club, others[0], group, f"name_{seat}", thread)
    for person in others:
        await press(club, person, group, "ready", thread)
    await club.reach(group, "v1", thread)
    for person in others:
        await press(club, person, group, f"vote_{seat}", thread)
    await press(club, victim, group, "abstain", thread)
    await club.wait(5)


async def expel(club, group, people, victim, thread=None):
    """Vote someone out, and wait for the night."""
    await vote_out(club, group, people, victim, thread)
    await club.reach(group, "n1", thread)
