### /stats, /top and /season

stats-none = { $name }, you have no finished games yet.
stats-title = 📊 <b>{ $name }</b>
stats-level = ⭐ Level { $level }, { $title } · /profile
stats-game =
    <b>{ $game }</b>: { $games } { $games ->
        [one] game
       *[other] games
    }, { $wins } { $wins ->
        [one] win
       *[other] wins
    }
stats-streak = Wins in a row: { $streak }, best { $best }
stats-score = Best score: { $score }
stats-line = • { $what }: won { $wins } of { $games }
stats-feats = 🎖 Achievements, { $count } of { $all }: { $feats }
top-none = There is no rating yet. It appears once people have played each other here.
top-line = { $place }. { $name } — { $points } (won { $wins } of { $games })

period-week = Week
period-month = Month
period-season = Season
period-all = All time
top-title-week = 📈 <b>Most wins in 7 days</b>
top-title-month = 📈 <b>Most wins in 30 days</b>
top-title-season = 📈 <b>This chat's rating: season { $season }</b>
top-title-all =
    📈 <b>This chat's rating, over all time</b>
    <i>A player's first games may add points even in defeat.</i>
top-wins = { $place }. { $name } — won { $wins } of { $games }
top-empty = People have not played each other here in that time.
top-unplaced = { $name }, you are not here yet: play against other people.
top-own = { $game }: you are number { $number } of { $count }.
stats-here = 📊 <b>{ $name }</b> in this chat
stats-here-none = { $name } has finished no games in this chat yet.
stats-points = Rating: { $points }
stats-place = • { $period }: number { $number }, won { $wins } of { $games }
stats-unrated = • Unrated, against the computer: { $games }
button-season = Begin a new season
season-ask = Begin season { $season }? I will name the best players, and everyone's season rating starts afresh. The all-time rating and statistics stay. This cannot be undone.
season-ended = 🏁 <b>Season { $season } is over.</b> The best:
season-new = <b>Season { $season }</b> begins, with everyone level. /top shows the table.
season-begun = Season { $season } is on already.
