### Levels, titles and /profile

## A title is named after the level that brings it. It has to suit a person of any gender.

career-title-1 = New Face
career-title-3 = Familiar Snout
career-title-5 = Life of the Block
career-title-8 = Old Paw
career-title-11 = Star of the District
career-title-15 = Big Fish
career-title-20 = Best Nose in Town
career-title-25 = Mayor’s Right Paw
career-title-32 = Pride of the City
career-title-40 = Living Legend
career-title-50 = Statue in the Square

## Under a result. These lines are part of a caption, so keep them short.

career-ratings = 📈 <b>Places and ratings</b>
career-ratings-season = 📈 <b>Places and ratings, season { $season }</b>
career-rating = { $place }. { $name } — { $points } ({ $change })
career-new-level = ⭐ Level { $level }: { $names }
career-new-title = ⭐ Level { $level } and the title <b>{ $title }</b>: { $names }
career-new-feat = 🎖 <b>{ $feat }</b>: { $names }
career-everyone = everyone
career-unearned = The opponents did not play to the end, so the win brings no experience or achievements.

## The card's caption

profile-name = 🪪 <b>{ $name }</b>
profile-level = ⭐ Level { $level }, { $title }
profile-progress = Experience: { $gained } of { $needed } for level { $next }
profile-place = Rating in this chat: { $points }, number { $place } of { $among }
profile-album = Album of roles: { $played } of { $all }
profile-album-won = Won with: { $roles }
profile-album-played = No win yet: { $roles }
profile-feats = Achievements in all games: { $count } of { $all }
profile-feats-latest = Latest: { $feats }
profile-invitation = The town is waiting! Your very first game brings a new level.
profile-begin = To begin: { $commands }
profile-private = Everyone shows their own level, album and achievements, with /me
profile-by-reply = To see someone’s card, reply to their message in a group with /profile. For your own, send /me.
button-achievements = 🎖 All achievements

## The card's picture

profile-card-level = Level { $level }
profile-card-here = In this chat
profile-card-games = { $count ->
        [one] game
       *[other] games
    }
profile-card-wins = { $count ->
        [one] win
       *[other] wins
    }
profile-card-streak = in a row
profile-card-points = rating
profile-card-number = #{ $place }
profile-card-place = of { $among } here
profile-card-won = won with: { $count }
profile-card-welcome = The town is waiting!
profile-card-welcome-about = Your very first game brings a new level
profile-card-no-feats = The first one is still ahead

## The list of achievements

achievements-title = 🎖 <b>{ $game }</b>: achievements, { $count } of { $all }
achievements-ahead = <b>Still ahead</b>
achievements-earned = <b>Already yours</b>
achievements-line = { $icon } <b>{ $feat }</b> — { $about }
achievements-progress = ({ $count } of { $goal })
achievements-page = Page { $page } of { $pages }
button-achievements-previous = ‹ Back
button-achievements-next = Next ›
