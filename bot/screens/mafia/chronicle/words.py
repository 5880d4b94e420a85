"""The chronicle as text, in pages that each fit a message."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from bot.screens.mafia import ending, layout, phrases, role_names
from bot.screens.mafia.chronicle.awards import Award
from bot.screens.mafia.chronicle.history import Chapter, History, Poll
from bot.screens.scene import Scene
from bot.wording.texts import Texts, lines
from engine.game import Seat
from engine.mafia.moves import Ballot
from engine.mafia.role_parts import Exit
from engine.mafia.state import Stage


def pages(scene: Scene, history: History, awards: Sequence[Award]) -> list[Markup]:
    t, view = scene.t, history.view
    opening = lines(
        Markup("<b>{}</b>").format(outcome(t, history)),
        t("mafia-played-out") if view.played_out else None,
        t("mafia-chronicle-secret") if view.house.secret_ballot and history.days else None,
    )
    chapters = (_chapter(scene, history, chapter) for chapter in history.chapters)
    return layout.paged([opening, _awards(scene, awards), *_cast(scene, history), *chapters])


def outcome(t: Texts, history: History) -> str:
    own = f"mafia-chronicle-ending-{history.view.ending}"
    return t.plain(own if t.has(own) else f"mafia-retell-ended-{history.view.ending}")


def when(t: Texts, chapter: Chapter) -> str:
    """Returns a name such as "Night 2"."""
    return t.plain(f"mafia-chronicle-{'night' if chapter.night else 'day'}", number=chapter.number)


def award_titles(scene: Scene, awards: Sequence[Award]) -> Markup:
    """Names the awards and who got them, without the reasons."""

    def line(award: Award) -> Markup:
        icon, title, _ = award.worded(scene.t)
        return scene.t("mafia-result-award", icon=icon, name=scene.name(award.seat), title=title)

    return lines(*map(line, awards))


def _awards(scene: Scene, awards: Sequence[Award]) -> Markup:
    def line(award: Award) -> Markup:
        icon, title, why = award.worded(scene.t)
        name = scene.name(award.seat)
        return scene.t("mafia-chronicle-award", icon=icon, name=name, title=title, why=why)

    return lines(*map(line, awards))


def _cast(scene: Scene, history: History) -> Iterator[Markup]:
    t, view = scene.t, history.view

    def line(seat: Seat) -> Markup:
        resident, last = view.residents[seat], history.last_chapter(seat)
        fate = _fate(t, last, last.exits[seat]) if last else None
        return ending.player_line(scene, seat, history.role(seat), None, fate, resident.was)

    others = [seat for seat in history.seats if seat not in view.winners]
    if view.winners:
        yield lines(t("mafia-result-winners"), *map(line, view.winners))
    if others:
        heading = "mafia-result-others" if view.winners else "mafia-result-roles"
        yield lines(t(heading), *map(line, others))


def _fate(t: Texts, chapter: Chapter, exit: Exit) -> Markup:
    named, fate = when(t, chapter).lower(), t.plain(f"mafia-fate-{exit}")
    return t("mafia-chronicle-fate", exit=exit, when=named, fate=fate)


def _chapter(scene: Scene, history: History, chapter: Chapter) -> Markup:
    t = scene.t
    if chapter.night:
        told = ending.nights(scene, history.view, chapter.deeds, "mafia-night")
        told = told or [t("mafia-night", night=chapter.number)]
    else:
        polls = (_poll(scene, history, chapter, poll) for poll in chapter.polls)
        told = [t("mafia-chronicle-day-heading", number=chapter.number), *polls]
    exits = (
        t(
            "mafia-chronicle-exit",
            exit=exit,
            icon=t.plain(f"mafia-fate-icon-{exit}"),
            name=scene.name(seat),
            role=role_names.short(t, history.role(seat, chapter)),
            fate=t.plain(f"mafia-fate-{exit}"),
        )
        for seat, exit in chapter.exits.items()
    )
    return lines(*told, *exits, None if chapter.exits else t("mafia-chronicle-all-stay"))


def _poll(scene: Scene, history: History, day: Chapter, poll: Poll) -> Markup:
    t = scene.t

    def voter(seat: Seat) -> str:
        name, votes = scene.names[seat], history.role(seat, day).card.votes
        name = f"{name} ×{votes}" if votes > 1 else name
        return t.plain("mafia-tally-led", name=name) if seat in poll.led else name

    def tally(ballot: Ballot) -> str:
        voters = ", ".join(voter(s) for s in sorted(poll.ballots) if poll.ballots[s] == ballot)
        line = f"• {phrases.ballot_name(scene, ballot)} — {poll.heads[ballot]}"
        return f"{line} ← {voters}" if voters else line

    def voteless(why: str) -> Markup | None:
        seats = [seat for seat, reason in poll.voteless.items() if reason == why]
        shown = seats and poll.stage is Stage.VOTE
        return t(f"mafia-chronicle-{why}", names=scene.listed(seats)) if shown else None

    return lines(
        None if poll.stage is Stage.VOTE else t(f"mafia-chronicle-{poll.stage}"),
        *(map(tally, poll.heads) if poll.heads else [t("mafia-chronicle-no-votes")]),
        voteless("barred"),
        voteless("arrested"),
        t("mafia-chronicle-doubled") if poll.doubled else None,
    )
