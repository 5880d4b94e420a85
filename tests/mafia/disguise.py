"""Changes a Mafia game's secrets, for the secrecy tests."""

from msgspec.structs import replace

from engine.game import PUBLIC
from engine.mafia.events import Deed
from engine.mafia.role_parts import Effect, Exit, Mark
from engine.mafia.roles import OFFICERS, Role
from engine.mafia.state import Stage


def disguise(state, viewer, rng):
    """Returns a state that looks the same to this viewer, with every other secret changed."""
    if not may_see_all(state, viewer):
        state = _other_chameleon(state, viewer)
        unknown = _unknown_seats(state, viewer)
        state = _other_past(_other_roles(state, viewer, unknown, rng), viewer, unknown, rng)
    state = _other_night(_other_ballots(state, viewer, rng), viewer)
    return replace(state, seed=rng.getrandbits(32))


def may_see_all(state, viewer):
    """States the house rule again, so that a fault in the engine's version shows as a leak."""
    return (
        viewer is not PUBLIC
        and state.house.see_all
        and state.players[viewer].out in (Exit.VOTE, Exit.NIGHT, Exit.TAKEN)
        and viewer not in (state.today.parting, *state.today.speakers)
    )


def _is_awake_in_den(state, viewer):
    return viewer in state.den and viewer in state.in_game


def _makes_second_pick(state, viewer):
    second = state.stage is Stage.SECOND_PICK
    return second and _is_awake_in_den(state, viewer) and viewer != state.tonight.unmasked


def _other_chameleon(state, viewer):
    """Turns the Chameleon, or turns him back, unless the viewer would know."""
    gone = tuple(seat for seat in state.den if state.players[seat].out)
    for seat, player in enumerate(state.players):
        if seat == viewer or state.shown(seat) or player.arrested:
            continue
        if player.was and (viewer not in state.den or viewer in player.hidden_from):
            state = state.with_player(seat, role=player.was, was=None, hidden_from=())
        elif player.role.card.may_turn and not _is_awake_in_den(state, viewer):
            state = state.with_player(seat, role=Role.BANDIT, was=player.role, hidden_from=gone)
    return state


def _unknown_seats(state, viewer):
    """Returns the players of whose roles the viewer knows no more than whether they are in the den.

    Findings are stored as they were given, so the roles that they name may change too.
    """
    known = {viewer, *(seat for seat in state.in_game if state.players[seat].arrested)}
    if viewer is not PUBLIC:
        known.add(state.known_to(viewer))
    if viewer in state.den:
        known |= {seat for seat, player in enumerate(state.players) if player.was}
    if _makes_second_pick(state, viewer):
        known.add(state.tonight.unmasked)
    return [s for s in range(len(state.players)) if s not in known and not state.shown(s)]


def _other_roles(state, viewer, unknown, rng):
    """Shuffles the unknown roles. In a secret deck, it also swaps some for roles not dealt."""
    den = state.den if viewer in state.den else ()
    dealt = {player.dealt for player in state.players}
    spare = [role for role in state.pool if role.repeats or role not in dealt]
    for group in ([s for s in unknown if s in den], [s for s in unknown if s not in den]):
        others = rng.sample([state.players[seat] for seat in group], len(group))
        for seat, other in zip(group, others, strict=True):
            secrets = {"role": other.role, "was": other.was, "hidden_from": other.hidden_from}
            state = state.with_player(seat, **secrets, feats=(), catches=0)
    if state.secret_deck:
        # A deck has one officer, so no other takes a place here.
        for role in (role for role in spare if role not in OFFICERS):
            places = [seat for seat in unknown if not den or (seat in den) == role.in_den]
            if places := [seat for seat in places if state.role(seat) not in OFFICERS]:
                state = state.with_player(rng.choice(places), role=role, was=None, hidden_from=())
    return state


def _other_past(state, viewer, unknown, rng):
    """Drops other players' findings, and those of their deeds that nobody was told of."""
    findings = tuple(finding for finding in state.all_findings if finding.seat == viewer)
    deeds = tuple(deed for deed in state.deeds if viewer is not PUBLIC and deed.actor == viewer)
    # That someone is barred or arrested is announced, but not by whom.
    felt = [d for d in state.deeds if d.ability == "bar" or d.effect == Effect.ARREST]
    if state.house.announces_leads(state.edition):  # the count will tell who is led
        deeds += tuple(d for d in state.deeds if d.ability == "lead" and d not in deeds)
    else:
        felt.append(Deed(state.day - 1, None, "lead", (rng.choice(state.in_game),)))
    by_anyone = (
        replace(deed, actor=rng.choice(unknown or [-1])) for deed in felt if deed not in deeds
    )
    return replace(state, deeds=(*deeds, *by_anyone), findings=findings, swayed=())


def _other_ballots(state, viewer, rng):
    """In a secret ballot, gives the other players' ballots to random voters."""
    if not state.house.secret_ballot:
        return state
    ballots, fixed = state.today.ballots, {viewer}
    if state.house.announces_leads(state.edition):  # the count will announce a leader's vote
        fixed |= {leader for leaders in state.marked(Mark.LED).values() for leader in leaders}
    others = [ballot for seat, ballot in ballots.items() if seat not in fixed]
    voters = rng.sample([s for s in range(len(state.players)) if s not in fixed], len(others))
    own = {seat: ballot for seat, ballot in ballots.items() if seat in fixed}
    return state.with_today(ballots=own | dict(zip(voters, others, strict=True)))


def _other_night(state, viewer):
    """Drops tonight's moves and the second pick, but for what the viewer has seen of them."""
    tonight, second = state.tonight, _makes_second_pick(state, viewer)
    state = state.with_tonight(
        choices={seat: choice for seat, choice in tonight.choices.items() if seat == viewer},
        picks=tonight.picks if _is_awake_in_den(state, viewer) else (),
    )
    if state.stage is Stage.SECOND_PICK and not second:
        state = replace(state, stage=Stage.NIGHT).with_tonight(unmasked=None, second_picks=())
    return state
