"""Changes a Mafia game's secrets, for the secrecy tests."""

from msgspec.structs import replace

from engine.game import PUBLIC
from engine.mafia.events import Deed
from engine.mafia.role_parts import Effect, Mark
from engine.mafia.state import Stage


def disguise(state, viewer, rng):
    """Returns a state that looks the same to this viewer, with every other secret changed."""
    tonight, today = state.tonight, state.today
    in_den = viewer in state.den
    awake = in_den and viewer in state.in_game
    second = awake and viewer != tonight.unmasked and state.stage is Stage.SECOND_PICK
    deeds = tuple(deed for deed in state.deeds if viewer is not PUBLIC and deed.actor == viewer)
    known = {viewer, *(target for deed in deeds for target in deed.targets)}
    known |= {seat for seat in state.in_game if state.players[seat].arrested}
    if second:
        known.add(tonight.unmasked)

    unknown = [s for s in range(len(state.players)) if s not in known and not state.shown(s)]
    den = state.den if in_den else ()
    for group in ([s for s in unknown if s in den], [s for s in unknown if s not in den]):
        roles = rng.sample([state.role(seat) for seat in group], len(group))
        for seat, role in zip(group, roles, strict=True):
            state = state.with_player(seat, role=role, feats=(), catches=0)

    if state.house.secret_ballot:
        fixed = {viewer}
        if state.house.announces_leads(state.edition):  # the count will announce a leader's vote
            fixed |= {leader for leaders in state.marked(Mark.LED).values() for leader in leaders}
        others = [ballot for seat, ballot in today.ballots.items() if seat not in fixed]
        voters = rng.sample([s for s in range(len(state.players)) if s not in fixed], len(others))
        own = {seat: ballot for seat, ballot in today.ballots.items() if seat in fixed}
        state = state.with_today(ballots=own | dict(zip(voters, others, strict=True)))
    state = state.with_tonight(
        choices={seat: choice for seat, choice in tonight.choices.items() if seat == viewer},
        picks=tonight.picks if awake else (),
    )
    if state.stage is Stage.SECOND_PICK and not second:
        state = replace(state, stage=Stage.NIGHT).with_tonight(unmasked=None, second_picks=())
    # That someone is barred or arrested is announced, but not by whom.
    felt = [d for d in state.deeds if d.ability == "bar" or d.effect == Effect.ARREST]
    if state.house.announces_leads(state.edition):  # the count will tell who is led
        deeds += tuple(d for d in state.deeds if d.ability == "lead" and d not in deeds)
    else:
        felt.append(Deed(state.day - 1, None, "lead", (rng.choice(state.in_game),)))
    by_anyone = (
        replace(deed, actor=rng.choice(unknown or [-1])) for deed in felt if deed not in deeds
    )
    return replace(state, deeds=(*deeds, *by_anyone), swayed=())
