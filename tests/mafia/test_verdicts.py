"""The message with a verdict holds enough to explain that verdict."""

import re
from collections import Counter
from statistics import multimode

import pytest

from engine.game import PUBLIC, visible
from engine.mafia.events import Counted, Led, Voted
from engine.mafia.moves import Abstain, Spare
from engine.mafia.state import Stage
from tests.mafia.playing import SCREENS, random_game, scene_for, shown
from tests.mafia.town import night_with

STAY, ABSTAINED = "let them stay", "abstained"
TWICE, SECRETLY = "counted twice", "Bellwether secretly"
EDITIONS = {
    "today": {},
    "edition 2": {"edition": 2},
    "edition 2 by the book": {"edition": 2, "by_the_book": "on"},
}


def name(ballot):
    return {Spare(): STAY, Abstain(): ABSTAINED}.get(ballot) or f"P{ballot.target}"


def counts(seeds, **rules):
    """Yields each count in these games: the state before, the step, and the group's messages."""
    for seed in seeds:
        players = 6 + seed % 4
        scene = scene_for([f"P{seat}" for seat in range(players)])
        for before, step in random_game(
            seed, players, officer="judy", bellwether="always", **rules
        ):
            people = step.state.humans  # with no person left, nothing is narrated
            if people and any(isinstance(told.event, Counted) for told in step.events):
                read = {kind: plain(message.text) for kind, message in told(scene, before, step)}
                yield before, step, read


def told(scene, before, step):
    """Returns the step's messages in reverse, so that in a dict the verdict replaces the result."""
    return reversed(list(shown(scene, before, step)))


def plain(html):
    return re.sub(r"<[^>]+>", "", html)


def tally_in(text):
    listed = re.search(r"^Votes: (.*)\.$", text, re.MULTILINE)
    pairs = (part.split(" — ") for part in listed[1].split(", ")) if listed else ()
    return Counter({choice: int(votes) for choice, votes in pairs})


def verdict_in(text):
    """Parses a verdict: returns who is chosen, and who is in a runoff."""
    if chosen := re.search(r"The town(?: expels|’s choice is) (P\d+)", text):
        return chosen[1], frozenset()
    second = re.search(r"Still in it: (.*)\.", text)
    return None, frozenset(second[1].split(", ") if second else ())


def verdict_by(tally, runoff):
    first = multimode(choice for choice in tally.elements() if choice != ABSTAINED)
    names = frozenset(first) - {STAY}
    if len(first) == 1:
        return min(names, default=None), frozenset()
    return None, names if runoff else frozenset()


def true_votes(before, step):
    """Returns each voter's ballot as it was counted."""
    heard = (told.event for told in step.events)
    last = {event.seat: event.ballot for event in heard if isinstance(event, Voted | Led)}
    return before.today.ballots | last


@pytest.mark.parametrize("rules", EDITIONS.values(), ids=list(EDITIONS))
def test_every_verdict_follows_from_its_own_message(rules):
    met = Counter()
    for before, step, read in counts(range(40), **rules):
        if "has left the game" in read["notice"]:
            continue  # the ballots by and for the leaver were dropped
        text, votes = read["notice"], true_votes(before, step)
        tally, verdict = tally_in(text), verdict_in(text)
        runoff = before.house.runoff and before.stage is Stage.VOTE
        heads = Counter(map(name, votes.values()))
        announced = before.house.announces_leads(before.edition)

        if SECRETLY in text:
            assert not announced and verdict != verdict_by(tally, runoff)
        elif TWICE in text:
            assert verdict != verdict_by(tally, runoff)
            assert verdict in [verdict_by(tally + Counter([one]), runoff) for one in tally]
        else:
            assert verdict == verdict_by(tally, runoff)
            leading = multimode(choice for choice in tally.elements() if choice != ABSTAINED)
            assert "is a tie" not in text or len(leading) > 1

        if announced:
            assert tally == heads
            assert (TWICE in text) == (verdict != verdict_by(heads, runoff))
            led = [f"P{t.event.seat}" for t in step.events if isinstance(t.event, Led)]
            assert re.findall(r"Bellwether makes (P\d+)", text) == led
        assert TWICE not in text or verdict != verdict_by(heads, runoff)
        assert "Judy" not in re.sub(r"Role: .*", "", text)
        if "closed" in read:
            listed = re.findall(r"• (.+) — (\d+) ←", read["closed"])
            assert Counter({choice: int(votes) for choice, votes in listed}) == tally
        met.update(word for word in (TWICE, "Bellwether", "Still in it", STAY) if word in text)
    assert len(met) == 4 and min(met.values()) >= 3, met


def test_a_doubled_vote_reads_the_same_whoever_could_have_cast_it():
    def verdict(judys_choice):
        t = night_with("judy bandit bandit2 yax", secret_ballot=True)
        t.dawn()
        t.vote_on(t.ann, t.bob, t.cal)
        mine, other = (t.ann, t.bob) if judys_choice == "ann" else (t.bob, t.ann)
        t.judy.votes(mine)
        t.yax.votes(other)
        t.dan.votes(t.cal)
        t.eve.votes(t.cal)
        t.count()
        return SCREENS.narrate(scene_for(t.names), t.view, visible(t.step.events, PUBLIC))

    [notice] = verdict("ann")
    assert [notice] == verdict("bob")
    assert plain(notice.text).endswith(
        "Votes: cal — 2, ann — 1, bob — 1.\n"
        "One of these votes counted twice, and that made the tie."
    )


@pytest.mark.parametrize("ballots", [{}, {"sealed_ballot": True}, {"secret_ballot": True}])
def test_a_led_vote_is_announced_and_in_the_tally_under_any_kind_of_ballot(ballots):
    t = night_with("bellwether bogo bandit", hidden_roles=True, **ballots)
    t.bellwether.leads(t.cal)
    t.dawn()
    t.vote_on(t.ann, t.bob)
    for voter in (t.cal, t.dan, t.eve):
        voter.votes(t.bob)
    t.bellwether.votes(t.ann)
    t.bandit.votes(t.ann)
    before, scene = t.state, scene_for(t.names, language="ru")
    t.count()
    read = {kind: plain(message.text) for kind, message in shown(scene, before, t.step)}
    assert "город покидает ann." in read["notice"]
    assert read["notice"].endswith(
        "По воле мисс Барашкис cal голосует так: ann (на изгнание). Ниже это уже учтено.\n"
        "Голоса: ann — 3, bob — 2."
    )
    if before.house.secret_ballot:
        assert "closed" not in read
    else:
        assert "cal (🔔 по воле Барашкис)" in read["closed"].splitlines()[1]
