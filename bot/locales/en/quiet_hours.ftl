### Quiet hours of slow games: what players are told, and their pages in /settings

quiet-applies = 🌙 Quiet hours: { $hours }. The clock stops then, and I wake nobody.
quiet-lifted = Quiet hours are off, so the clock runs at night too. The deadline that you were given stands.
quiet-can-be-set = The clock runs at night too. Quiet hours can be set in the settings, under Pace.
call-morning = 🔔 Quiet hours are over, and it is your move.
call-morning-by-name = 🔔 Quiet hours are over. { $names }, your move.

quiet-entry = Quiet hours: { $value }
quiet-entry-off = none
quiet-entry-no-zone = no time zone yet
quiet-about-group =
    🌙 <b>Quiet hours</b>
    During them, a slow game's clock stops and I write without a sound. Players can still move. They apply to games that have begun too.
quiet-about-rooms =
    🌙 <b>Quiet hours in your rooms</b>
    During them, a slow game's clock stops and I write without a sound. Players can still move. They apply to games that have begun too.
quiet-typed-group = Or type them in the group: <code>/settings 23:30-8 Berlin</code>
quiet-typed-rooms = Or type them: <code>/settings 23:30-8 Berlin</code>
quiet-state = Quiet hours: <b>{ $hours }</b>.
quiet-state-off = Quiet hours are off.
quiet-state-no-zone = The quiet hours <b>{ $hours }</b> will apply once you choose a time zone.
quiet-zone = Time zone: <b>{ $zone }</b>, where it is now { $time }.
quiet-other = Other hours
quiet-off = Turn off
quiet-start = 🌙 <b>When do quiet hours begin?</b>
quiet-end = 🌙 <b>From { $start } until when?</b>

zone-entry = Time zone: { $zone }
zone-none = not chosen
zone-choose =
    🌍 <b>Time zone</b>
    Choose a city whose time is the same as yours.
zone-second = Russia and nearby
zone-world = Anywhere else
zone-what-time = 🌍 <b>What time is it where you are?</b>
zone-cities =
    🌍 <b>It is now { $time } here</b>
    Choose a city in your country, so that summer time begins and ends on the right days.
zone-more = More

quiet-unclear-hours = I could not read the hours. Give a start and an end, from 0:00 to 24:00, as in <code>/settings 23:30-8</code>
quiet-unclear-offset = I could not read the time zone's offset. Say what it is counted from: <code>UTC+3</code> or <code>MSK+2</code>. Zones go from UTC-12 to UTC+14.
quiet-unclear-zone = I did not recognise the time zone, and changed nothing. Name just one: a big city, <code>Europe/Berlin</code> or <code>UTC+3</code>. Or use the buttons: /settings › Pace › Quiet hours.
quiet-too-long = { $hours } is too long: quiet hours last { $most } h at most. Give the start and then the end, as in <code>/settings 23-8</code>
quiet-no-length = { $hours } starts and ends at the same time. To turn quiet hours off, send <code>/settings quiet off</code>
