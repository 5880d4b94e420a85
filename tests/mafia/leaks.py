"""Looks for secrets that reach the wrong viewer in a step of Mafia."""

from msgspec.structs import replace

from engine.game import PUBLIC, Timeout, hears, visible
from engine.mafia import events
from tests.mafia.disguise import disguise, may_see_all
from tests.mafia.playing import SCREENS, scene_for, shown

# An event that is not listed here or in `_entitled` may reach nobody, so a new one must be added.
FOR_EVERYONE = (
    *(events.DiscussionOpened, events.Nominated, events.Readied, events.Said),
    *(events.VoteOpened, events.VotedInSecret, events.Led, events.Counted),
    *(events.PartingOpened, events.Parted, events.FloorGiven, events.Spoke),
    *(events.NightFell, events.Dawn, events.Released, events.Warned),
    *(events.DrawLooms, events.Ended),
)
FOR_ONE = (events.Dealt, events.Chose, events.Dropped, events.Farewell, events.Learned)
FOR_ONE += (events.Checked, events.Compared)


def leaks(game, before, step, rng):
    """Returns the names of the outputs that tell a secret, in this step or for a random viewer."""
    state = step.state
    found = {
        type(told.event).__name__
        for told in step.events
        if not _is_within(told.audience, _entitled(told.event, before, state))
    }
    if not state.ending:
        # Those who are out are few, and have rules of their own, so they are chosen more often.
        out = [seat for seat, player in enumerate(state.players) if player.out]
        viewer = rng.choice([PUBLIC, *range(len(state.players)), *out])
        twin = disguise(state, viewer, rng)
        found |= _differences(game, viewer, state, twin)
        if not before or before.stage is not state.stage or rng.random() < 0.1:
            found |= _differences_after_timeout(game, viewer, state, twin)
        found |= _relay_leaks(game, viewer, state)
    return found


def _is_within(audience, entitled):
    return entitled is PUBLIC or (audience is not PUBLIC and set(audience) <= set(entitled))


def _entitled(event, before, after):
    """Returns everyone who may get the event."""
    match event:
        case events.Opened(deck):
            return () if deck and after.secret_deck else PUBLIC
        case events.Out(role=role, was=was):
            return () if (role or was) and after.house.hidden_roles else PUBLIC
        case events.Voted(seat):
            return PUBLIC if after.house.open_ballot else (seat,)
        case events.Dealt(seat, _, den) if den and seat not in after.den:
            return ()
        case events.Picked() | events.Wished():
            return {*before.den} & {*before.in_game} - {before.tonight.unmasked}
        case events.NickUnmasked(nick):
            return {*before.den} & {*before.in_game} - {nick}
        case events.Turned():
            return {*after.den} & {*after.in_game}
        case events.Deed():
            # The step that ends a night may also have begun it, by ending someone's last words.
            seats = range(len(after.players))
            return [s for s in seats if may_see_all(before, s) or may_see_all(after, s)]
        case events.Unveiled(seat):
            return (seat,) if may_see_all(after, seat) else ()
    if isinstance(event, FOR_ONE):
        return (event.seat,)
    return PUBLIC if isinstance(event, FOR_EVERYONE) else ()


def _differences(game, viewer, state, twin):
    outputs = {"view": game.view, "voice": game.voice}
    # The second pick locks everyone's choices, but so does the deadline of any night.
    if hears(viewer, game.phase(state).audience):
        outputs["phase"] = lambda either, _: _known_of(game.phase(either), viewer)
        if viewer is not PUBLIC:
            outputs["moves"] = game.legal_moves
    return {name for name, of in outputs.items() if of(state, viewer) != of(twin, viewer)}


def _known_of(phase, viewer):
    """Returns as much of the phase as the bot may show to the viewer."""
    phase = replace(phase, first=())  # it only orders the computers' moves
    if not phase.discreet:
        return phase
    own = {"awaited": viewer in phase.awaited, "answered": viewer in phase.answered}
    return replace(phase, ripe=False, **own)


def _differences_after_timeout(game, viewer, state, twin):
    """If both states lead to the same view, they must lead to the same events and screens."""
    steps = [game.apply(either, Timeout()) for either in (state, twin)]
    views = [game.view(step.state, viewer) for step in steps]
    # The rules announce a led vote, and call off a warning of a draw if the Chameleon turns.
    telling = (events.Led, events.Turned)
    if views[0] != views[1] or any(isinstance(t.event, telling) for s in steps for t in s.events):
        return set()
    if visible(steps[0].events, viewer) != visible(steps[1].events, viewer):
        return {"events"}
    scene = scene_for(names(state), viewer)
    screens = [
        (list(shown(scene, either, step)), SCREENS.card(scene, view))
        for either, step, view in zip((state, twin), steps, views, strict=True)
    ]
    return set() if screens[0] == screens[1] else {"screens"}


def _relay_leaks(game, viewer, state):
    """What a player knows by being out, or in the den, must not reach those who may not know it."""
    voice = game.voice(state, viewer)
    if may_see_all(state, viewer):
        safe = not voice.aloud and all(may_see_all(state, seat) for seat in voice.listeners)
    elif voice.channel == "den":
        safe = not voice.aloud and {*voice.listeners} <= {*state.den} & {*state.in_game}
    else:
        safe = {*voice.listeners}.isdisjoint((*state.in_game, state.today.parting))
    return set() if safe else {"relay"}


def names(state):
    return [f"player {seat}" for seat in range(len(state.players))]
