"""The arithmetic of quiet hours, and what people type to set them."""

import random
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from msgspec.structs import replace
from pytest import approx

from bot.community.quiet_hours import MAX_HOURS, Hours, QuietHours
from bot.community.settings import Settings
from bot.tables.model.pace import SLOW
from bot.tables.model.phase_clock import PhaseClock, PromptDelivery
from bot.tables.model.timeline import Timeline
from bot.wording import daily_hours, locales, time_zones
from bot.wording.daily_hours import Typed, Unclear
from bot.wording.durations import DAY, HOUR
from bot.wording.locales import LANGUAGES

NIGHT = Hours(23 * 60, 8 * 60)
BERLIN = Timeline(quiet=QuietHours(NIGHT, "Europe/Berlin"))
CHANGES = {
    "Europe/Berlin": ["2027-03-28", "2027-10-31"],
    "America/Santiago": ["2027-04-04", "2027-09-05"],  # at midnight
    "Australia/Lord_Howe": ["2027-04-04", "2027-10-03"],  # by half an hour
    "Asia/Kathmandu": ["2027-01-01"],
    "UTC-11": ["2028-02-29"],
}


def at(text):
    return (
        datetime.fromisoformat(f"2027-{text}").replace(tzinfo=ZoneInfo("Europe/Berlin")).timestamp()
    )


def drawn(rng):
    """Returns a random timeline, and a moment near one of its zone's changes of time."""
    zone, start = rng.choice([*CHANGES]), rng.randrange(0, 24 * 60, 15)
    hours = Hours(start, (start + rng.randrange(15, MAX_HOURS * 60 + 1, 15)) % (24 * 60))
    day = datetime.fromisoformat(f"{rng.choice(CHANGES[zone])}T00:00Z").timestamp()
    time = Timeline(float, QuietHours(hours, zone), rng.choice([0, 0, 7, -HOUR]))
    return time, day + rng.randrange(-2 * DAY, DAY, rng.choice([1, 900]))


def asleep(time, moment):
    """Reads the local time, and so does not depend on the arithmetic under test."""
    local = datetime.fromtimestamp(moment - time.lead, time_zones.load(time.quiet.zone))
    hours = time.quiet.hours
    return (local.hour * 60 + local.minute - hours.start) % (24 * 60) < hours.minutes


def phase(now, hours, time):
    clock = PhaseClock.starting("d1", now, hours * HOUR, time)
    reminder = SLOW.reminder_time(clock, None, now, time)
    return replace(clock, reminder=reminder, hold_limit=time.after(clock.deadline, 60))


@pytest.mark.parametrize(
    ("began", "hours", "ends"),
    [
        ("01-10 09:00", 12, "01-10 21:00"),
        ("01-10 20:00", 12, "01-11 17:00"),
        ("01-10 03:00", 1, "01-10 09:00"),
        ("01-10 22:00", 1, "01-11 08:00"),
        ("01-10 12:00", 48, "01-13 15:00"),
        ("03-27 22:00", 2, "03-28 09:00"),
        ("10-30 22:00", 2, "10-31 09:00"),
    ],
)
def test_a_phase_skips_the_night(began, hours, ends):
    clock = phase(at(began), hours, BERLIN)
    assert (clock.deadline, clock.shown_seconds) == (at(ends), at(ends) - at(began))


def test_a_scaled_clock_shortens_phases_but_not_the_night():
    time = BERLIN._replace(span=lambda seconds: seconds / 10)
    assert phase(at("01-10 22:30"), 10, time).deadline == at("01-11 08:30")


def test_counting_forward_and_back_agree_and_end_outside_quiet_hours():
    rng = random.Random(1)
    for _ in range(400):
        time, now = drawn(rng)
        length = rng.choice([1, 60, HOUR, 48 * HOUR, rng.randrange(1, 48 * HOUR)])
        end = time.after(now, length)
        assert not asleep(time, end) and not time.is_quiet(end)
        assert time.is_quiet(now) or not asleep(time, now)
        assert time.between(now, end) == length == -time.between(end, now)
        assert time.before(end, length) == time.after(now, 0)
        assert time.after(time.after(now, length // 3), length - length // 3) == end


def test_the_time_counted_is_the_time_that_local_clocks_show_as_not_quiet():
    rng = random.Random(2)
    for _ in range(60):
        time, now = drawn(rng)
        now += time.lead - now % 900
        awake = sum(900 for step in range(0, 2 * DAY, 900) if not asleep(time, now + step))
        changes = len({time_zones.offset(time.quiet.zone, now + x) for x in (-DAY, 3 * DAY)}) - 1
        assert 0 <= awake - time.between(now, now + 2 * DAY) <= changes * HOUR


def test_whatever_moves_a_clock_keeps_its_deadline_and_reminder_out_of_quiet_hours():
    rng = random.Random(3)
    for _ in range(150):
        time, now = drawn(rng)
        clock = phase(now, rng.choice([1, 3, 12, 48]), time)
        for _ in range(4):
            now = rng.choice([rng.randint(int(now), int(clock.ends)), max(now, clock.ends - 5)])
            left, was = time.between(now, clock.deadline), clock
            match rng.randrange(5):
                case 0:
                    since, now = now, now + rng.randrange(3 * DAY)
                    clock = clock.resumed(since, now, time)
                    assert time.between(now, clock.deadline) == max(left, clock.fair_time)
                case 1:
                    now = clock.ends + rng.randrange(DAY)
                    clock = clock.postponed_for(PromptDelivery(now, True), now, time)
                    assert time.between(now, clock.ends) == clock.fair_time
                case 2:
                    clock = clock.hold(now, 20, time)
                    assert time.between(now, clock.deadline) <= max(left, 20)
                case 3:
                    clock = clock.extend(now, time)
                    assert time.between(was.ends, clock.deadline) == 60
                case _:
                    old, time = time, drawn(rng)[0]
                    clock = clock.carried_over(now, old, time)
                    assert time.between(now, clock.deadline) >= left
                    assert clock.deadline - now <= clock.shown_seconds
            assert clock.deadline >= was.deadline
            assert not asleep(time, clock.ends) and not asleep(time, clock.reminds)
            assert time.between(clock.reminds, clock.deadline) == approx(clock.reminder.before)


def test_a_hold_takes_the_deadline_over_the_night_but_a_ripe_phase_does_not_wait_for_morning():
    clock = phase(at("01-10 21:59:55"), 1, BERLIN).hold(at("01-10 22:59:50"), 20, BERLIN)
    assert clock.ends == at("01-11 08:00:10")
    assert replace(clock, ripe=True).ends == at("01-10 23:00:10")


@pytest.mark.parametrize(
    "words",
    [
        *("23-8", "23:00–08:00", "23.00 — 8.00", "с 23 до 8", "С 23:00 ДО 08:00", "23 8", "23ч-8ч"),
        *("с 11 вечера до 8 утра", "с 11 ночи до 8 часов утра", "11pm-8am", "from 23 to 8"),
        *("2300-0800", "тихие часы: 23-8", "quiet hours 23..8", "с23до8"),
    ],
)
def test_hours_as_people_type_them(words):
    assert daily_hours.read(words, 0) == Typed(NIGHT)


@pytest.mark.parametrize(
    ("words", "zone"),
    [
        *((x, "Europe/Moscow") for x in ("Москва", "МСК", "по Москве", "Питер", "moscow", "msk")),
        *((x, "Europe/Moscow") for x in ("по московскому времени", "Ростов-на-Дону", "г. Казань")),
        *((x, "Europe/Berlin") for x in ("Europe/Berlin", "europe/berlin", "Берлин")),
        *((x, "Europe/Kyiv") for x in ("Киев", "Kiev", "Europe/Kiev")),
        *((x, "UTC+3") for x in ("UTC+3", "utc +03:00", "GMT+0300", "(UTC+3)")),
        *((x, "UTC+5") for x in ("МСК+2", "мск + 2", "MSK+2")),
        *((x, "America/New_York") for x in ("New York", "нью йорк", "America/New_York")),
        ("UTC−3:30", "UTC-3:30"),
        ("МСК-1", "UTC+2"),
        ("UTC", "UTC"),
        ("Кишинев", "Europe/Chisinau"),
        ("Беларусь", "Europe/Minsk"),
    ],
)
def test_zones_as_people_type_them(words, zone):
    now = at("01-10 12:00")
    assert daily_hours.read(words, now) == Typed(zone=zone)
    for line in (f"23-8 {words}", f"{words}, с 23 до 8", f"{words} 23-8", f"{words} 23:00-8:00"):
        assert daily_hours.read(line, now) == Typed(NIGHT, zone), line


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        *((x, "hours") for x in ("23", "25-8", "23:70-8", "23-8 13-14", "до 8", "9" * 200)),
        *((x, "offset") for x in ("+3", "UTC+15", "UTC+3:07", "23-8 +3", "Etc/GMT+3")),
        *((x, "zone") for x in ("23-8 Нарния", "Europe/Narnia", "23-8 Россия", "23-8 EST")),
        *((x, "zone") for x in ("Берлин UTC+3", "../../etc/passwd")),
        ("mafia", "words"),
    ],
)
def test_what_is_unclear_has_a_cause(words, cause):
    with pytest.raises(Unclear) as unclear:
        daily_hours.read(words, 0)
    assert unclear.value.cause == cause


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_zone_that_a_language_offers_exists_and_is_found_by_its_name(language):
    named = locales.data(language, time_zones.FILE).get("places", {})
    menu = time_zones.listed(language, "first") + time_zones.listed(language, "second")
    assert {*named, *menu} <= time_zones.cities().keys()
    for zone in menu:
        typed = daily_hours.read(time_zones.label(zone, language), 0)
        assert typed.zone == zone
    assert all(time_zones.find(x) == zone for zone in named for x in named[zone].split(", "))


@pytest.mark.parametrize(
    "chosen",
    [{"quiet": "2300-0800"}, {"quiet": "2300-0800", "zone": "Mars"}, {"quiet": "x", "zone": "UTC"}],
)
def test_quiet_hours_need_readable_hours_and_a_known_zone(chosen):
    assert Settings(chosen).quiet_hours is None
