"""The lines of `igroteka replay`: each event of a finished game in plain text, secrets included."""

from bot.screens.mafia import ending, phrases, role_names
from bot.screens.mafia.talk import transcript
from bot.screens.scene import Scene
from engine.mafia import decks
from engine.mafia import events as e
from engine.mafia.options import HouseRules


def retell(scene: Scene, event: e.Event) -> str | None:
    t, names = scene.t, scene.names

    def tell(key: str, **args: str | int) -> str:
        return t.plain(f"mafia-retell-{key}", **args)

    def number(day: int) -> int:
        return HouseRules.chosen(scene.options, decks.EDITION).day_number(day)

    match event:
        case e.Opened(deck, house):
            rules = (t.plain(f"mafia-option-{rule}") for rule in house.in_force)
            roles = ", ".join(role_names.counted(t, deck))
            return "; ".join((tell("opened" if deck else "opened-secret", deck=roles), *rules))
        case e.Dealt(seat, role):
            return f"{names[seat]} — {role_names.title(t, role)}"
        case e.DiscussionOpened(day):
            return tell("discussion", day=number(day))
        case e.Nominated(seat, target):
            return tell("nominated", name=names[seat], target=names[target])
        case e.Readied(seat):
            return tell("readied", name=names[seat])
        case e.Said(seat):
            return f"{names[seat]}: {transcript.retold(scene, event)}"
        case e.VoteOpened(candidates, confirmation, runoff):
            key = "confirmation" if confirmation else "runoff" if runoff else "vote"
            return tell(key, names=phrases.names(scene, candidates))
        case e.Voted(seat, ballot):
            return tell("voted", name=names[seat], ballot=phrases.ballot_cast(scene, ballot))
        case e.Led(seat, ballot):
            return tell("led", name=names[seat], ballot=phrases.ballot_cast(scene, ballot))
        case e.Counted(heads, chosen, doubled=doubled):
            tally = phrases.tally(scene, heads) or "0"
            key = "counted-doubled" if doubled else "counted"
            return tell(key, tally=tally, chosen=phrases.pick_made(scene, chosen))
        case e.Out(seat, role, exit, was):
            fate = t.plain(f"mafia-fate-{exit}")
            if role is None:
                return tell("gone", name=names[seat], fate=fate)
            return tell("out", name=names[seat], role=role_names.title(t, role, was), fate=fate)
        case e.Released(seats):
            return tell("released", names=phrases.names(scene, seats))
        case e.Warned(seats):
            return tell("warned", names=phrases.names(scene, seats))
        case e.FloorGiven(seats):
            return tell("floor", names=phrases.names(scene, seats))
        case e.Spoke(seat):
            return tell("spoke", name=names[seat])
        case e.NightFell(night):
            return tell("night", night=night)
        case e.Picked(seat, target):
            return tell("picked", name=names[seat], pick=phrases.pick_made(scene, target))
        case e.Wished(seat, target):
            return tell("wished", name=names[seat], target=names[target])
        case e.NickUnmasked(seat):
            return tell("unmasked", name=names[seat])
        case e.Chose(seat, choice):
            return tell("chose", name=names[seat], choice=phrases.choice_made(scene, choice))
        case e.Dropped(seat, target):
            return tell("dropped", name=names[seat], target=names[target])
        case e.Deed():
            return ending.deed_line(t, event, names.__getitem__)
        case e.Checked(seat) | e.Compared(seat) | e.Learned(seat):
            return tell("found", name=names[seat], finding=phrases.finding(scene, event))
        case e.Dawn(day):
            return tell("dawn", day=number(day))
        case e.DrawLooms():
            return tell("draw-looms")
        case e.Ended(how):
            return tell(f"ended-{how}")
        case e.PartingOpened(seat):
            return tell("parting", name=names[seat])
        case e.Parted(seat, taken):
            if taken is None:
                return tell("parted-alone", name=names[seat])
            return tell("parted", name=names[seat], target=names[taken])
        case e.Turned(seat, role):
            return tell("turned", name=names[seat], role=role_names.title(t, role))
        case e.Unveiled(seat):
            return tell("unveiled", name=names[seat])
        case e.VotedInSecret() | e.Farewell():
            return None  # the `Voted` or `Out` event next to it says the same
