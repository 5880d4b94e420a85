### The commands of the bot's owner, and the notice that `igroteka doctor` sends

rehearsal = The bot's owner is checking that it works here. These messages will be gone in a moment.

owner-now = <b>Open tables: { $count }</b>
owner-table = • { $game }, { $stage ->
        [lobby] lobby
       *[playing] playing
    }: { $people ->
        [one] { $people } person
       *[other] { $people } people
    }, { $minutes } min, { $where }
owner-more = …and { $count } more
owner-group = group { $id }
owner-person = person { $id }
owner-week =
    <b>Games begun in 7 days: { $count }</b>
    Groups that played: { $groups }
owner-count = • { $what }: { $count }
owner-blocked = <b>Blocked ({ $count }):</b> { $ids }
owner-help =
    /block ID, /unblock ID: a group or a person
    /maintenance on or off: hold back new games
    Version { $version }
owner-maintenance-on = 🛠 Maintenance is on: open tables play on, and new ones are declined. /owner shows how many are left; /maintenance off ends it.
owner-maintenance-off = Maintenance is off: new games can be opened.
owner-maintenance-usage = Send /maintenance on or /maintenance off.
owner-id-usage = Give one id: /{ $command } 123456789 for a person, or /{ $command } -1001234567890 for a group. /owner shows the ids in play.
owner-block-owner = An owner cannot be blocked.
owner-block-group = Group { $id } is blocked: I am stopping its games and leaving it.
owner-block-person = Person { $id } is blocked and loses their seats. Only /forget still works for them.
owner-unblocked = { $id } is no longer blocked.
owner-not-blocked = { $id } is not blocked. /owner lists those who are.
