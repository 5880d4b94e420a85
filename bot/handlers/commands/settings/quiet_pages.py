"""Draws the pages of `/settings` on which quiet hours and their time zone are chosen."""

import re
from dataclasses import dataclass

from markupsafe import Markup

from bot.community.quiet_hours import MAX_HOURS, MINUTES_A_DAY, Hours, time_of_day
from bot.community.settings import QUIET_HOURS, TIME_ZONE, Page, Settings
from bot.tables.model.decline import Decline
from bot.telegram import buttons
from bot.telegram.messages import Button, Keyboard, Message, rows, ticked
from bot.wording import time_zones
from bot.wording.texts import Texts, lines, paragraphs

OFF = "off"
USUAL = tuple(Hours(start * 60, end * 60) for start, end in ((22, 8), (23, 8), (0, 8), (0, 10)))
CITIES_A_PAGE = 14
_START, _SECOND, _WORLD = f"{QUIET_HOURS}.from", f"{TIME_ZONE}.second", f"{TIME_ZONE}.world"


def entry(t: Texts, chat: int, current: Settings) -> Button:
    """Returns the button that leads to these pages."""
    if quiet := current.quiet_hours:
        value = quiet.hours.label
    else:
        value = t.plain("quiet-entry-no-zone" if current.daily_quiet else "quiet-entry-off")
    return buttons.Setting(chat, QUIET_HOURS).button(t.plain("quiet-entry", value=value))


def has_page(name: str) -> bool:
    return name.partition(".")[0] in (QUIET_HOURS, TIME_ZONE)


@dataclass(frozen=True, slots=True)
class QuietPages:
    t: Texts
    chat: int
    current: Settings
    now: float
    """The real Unix time."""

    def page(self, name: str) -> Message:
        if name == QUIET_HOURS:
            return self._main()
        if name == _START:
            keys = [self._button(time_of_day(x * 60), f"{_START}.{x}") for x in range(24)]
            return self._choice(self.t("quiet-start"), rows(keys, 4), QUIET_HOURS)
        if found := re.fullmatch(rf"{_START}\.(1?[0-9]|2[0-3])", name):
            return self._ends(int(found[1]) * 60)
        if name == TIME_ZONE:
            more = self._link("zone-second", _SECOND), self._link("zone-world", _WORLD)
            return self._zones("first", (more,), QUIET_HOURS)
        if name == _SECOND:
            return self._zones("second", ((self._link("zone-world", _WORLD),),), TIME_ZONE)
        if name == _WORLD:
            return self._local_times()
        if found := re.fullmatch(rf"{_WORLD}\.(-?[0-9]{{1,3}})\.([0-9])", name):
            return self._cities(int(found[1]), int(found[2]))
        raise Decline("tap-unknown")

    @property
    def next_page(self) -> str:
        """The page to show after a change. Hours do not apply until they have a zone."""
        needs_zone = self.current.daily_quiet and not self.current.time_zone
        return TIME_ZONE if needs_zone else QUIET_HOURS

    def summary(self) -> Markup:
        """Says which hours apply, and what time it is in their zone."""
        t, hours, zone = self.t, self.current.daily_quiet, self.current.time_zone
        state = t("quiet-state-off")
        if hours:
            state = t("quiet-state" if zone else "quiet-state-no-zone", hours=hours.label)
        if not zone:
            return state
        return lines(state, t("quiet-zone", zone=self._name(zone), time=self._time(zone)))

    def _main(self) -> Message:
        t, chosen, zone = self.t, self.current.daily_quiet, self.current.time_zone
        usual = [self._hours(ticked(hours.label, hours == chosen), hours) for hours in USUAL]
        off = [self._button(t.plain("quiet-off"), f"{QUIET_HOURS}={OFF}")] if chosen else []
        zone_name = self._name(zone) if zone else t.plain("zone-none")
        keys = (
            *rows([*usual, self._link("quiet-other", _START), *off], 2),
            (self._button(t.plain("zone-entry", zone=zone_name), TIME_ZONE),),
        )
        where = "group" if self.chat < 0 else "rooms"
        text = paragraphs(t(f"quiet-about-{where}"), self.summary(), t(f"quiet-typed-{where}"))
        return self._choice(text, keys, Page.TEMPO)

    def _ends(self, start: int) -> Message:
        ends = ((start + length * 60) % MINUTES_A_DAY for length in range(1, MAX_HOURS + 1))
        keys = [self._hours(time_of_day(end), Hours(start, end)) for end in ends]
        return self._choice(self.t("quiet-end", start=time_of_day(start)), rows(keys, 4), _START)

    def _zones(self, name: str, more: Keyboard, back: str) -> Message:
        zones = time_zones.listed(self.t.language, name)
        keys = [self._zone(f"{self._time(zone)} {self._name(zone)}", zone) for zone in zones]
        pending = self.summary() if self.next_page == TIME_ZONE else None
        return self._choice(
            paragraphs(self.t("zone-choose"), pending), (*rows(keys, 2), *more), back
        )

    def _local_times(self) -> Message:
        offsets = sorted({time_zones.offset(zone, self.now) for zone in time_zones.cities()})
        times = [self._time(time_zones.fixed(east)) for east in offsets]
        by_time = sorted(dict(zip(times, offsets, strict=True)).items())
        keys = [self._button(time, f"{_WORLD}.{east}.0") for time, east in by_time]
        return self._choice(self.t("zone-what-time"), rows(keys, 5), TIME_ZONE)

    def _cities(self, east: int, page: int) -> Message:
        """Lists the cities whose clocks show the same time, on either side of the date line."""
        if east not in time_zones.OFFSETS:
            raise Decline("tap-unknown")
        time = self._time(time_zones.fixed(east))
        zones = sorted((x for x in time_zones.cities() if self._time(x) == time), key=self._name)
        start, end = page * CITIES_A_PAGE, (page + 1) * CITIES_A_PAGE
        keys = rows((self._zone(self._name(zone), zone) for zone in zones[start:end]), 2)
        if zones[end:]:
            keys += ((self._link("zone-more", f"{_WORLD}.{east}.{page + 1}"),),)
        back = f"{_WORLD}.{east}.{page - 1}" if page else _WORLD
        return self._choice(self.t("zone-cities", time=time), keys, back)

    def _name(self, zone: str) -> str:
        return time_zones.label(zone, self.t.language)

    def _time(self, zone: str) -> str:
        return time_zones.local_time(zone, self.now)

    def _hours(self, label: str, hours: Hours) -> Button:
        return self._button(label, f"{QUIET_HOURS}={hours.stored}")

    def _zone(self, label: str, zone: str) -> Button:
        return self._button(ticked(label, zone == self.current.time_zone), f"{TIME_ZONE}={zone}")

    def _choice(self, text: str, keys: Keyboard, back: str) -> Message:
        return Message(text, (*keys, (self._button(self.t.plain("button-back"), back),)))

    def _link(self, text_key: str, page: str) -> Button:
        return self._button(f"{self.t.plain(text_key)} ›", page)

    def _button(self, label: str, target: str) -> Button:
        return buttons.Setting(self.chat, str(target)).button(label)
