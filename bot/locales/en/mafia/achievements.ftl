# The icon, name and description of each achievement. A result names many, so keep names short.

mafia-feat-bloodhound = Bloodhound
mafia-feat-bloodhound-icon = 🐕
mafia-feat-bloodhound-about = Help vote out two criminals while playing for the town

mafia-feat-flawless = Not a Paw Wrong
mafia-feat-flawless-icon = ✨
mafia-feat-flawless-about = Help vote out a criminal and beat a gang of two or more, with none of the town voted out

mafia-feat-by_a_whisker = By a Whisker
mafia-feat-by_a_whisker-icon = 🪶
mafia-feat-by_a_whisker-about = Win for the town as one of the last two, in a game of 7 or more

mafia-feat-last_laugh = Last Laugh
mafia-feat-last_laugh-icon = 🧳
mafia-feat-last_laugh-about = Be expelled on the very first night, and win all the same

mafia-feat-long_haul = The Long Haul
mafia-feat-long_haul-icon = ⏳
mafia-feat-long_haul-about = Last until day six, and still be in town when you win

mafia-feat-last_bandit = Lone Wolf
mafia-feat-last_bandit-icon = 🐺
mafia-feat-last_bandit-about = Win after the rest of your gang has been expelled

mafia-feat-clean_getaway = Clean Getaway
mafia-feat-clean_getaway-icon = 💼
mafia-feat-clean_getaway-about = Win with a gang of two or more, and lose none of it

mafia-feat-off_the_hook = Off the Hook
mafia-feat-off_the_hook-icon = 🎭
mafia-feat-off_the_hook-about = As a criminal, be found by a check, and still last until you win

mafia-feat-fox_hunt = Fox Hunt
mafia-feat-fox_hunt-icon = 🪤
mafia-feat-fox_hunt-about = Unmask Nick with the rest of the den

mafia-feat-hot_trail = Hot on the Trail
mafia-feat-hot_trail-icon = 🐾
mafia-feat-hot_trail-about = As the officer, hit on a criminal on the very first night

mafia-feat-thick_file = A Thick File
mafia-feat-thick_file-icon = 📂
mafia-feat-thick_file-about = As the officer, find two criminals by your checks

mafia-feat-paws_up = Paws Up!
mafia-feat-paws_up-icon = 🚔
mafia-feat-paws_up-about = As Clawhauser, arrest a criminal and win

mafia-feat-night_patrol = Night Patrol
mafia-feat-night_patrol-icon = 🔦
mafia-feat-night_patrol-about = As Bogo or McHorn, expel an enemy of the town at night, and nobody else

mafia-feat-tipped_scales = Paw on the Scales
mafia-feat-tipped_scales-icon = ⚖️
mafia-feat-tipped_scales-about = Change a verdict with Judy’s or Bellwether’s ability

mafia-feat-guardian = Totally Zen
mafia-feat-guardian-icon = 🛡
mafia-feat-guardian-about = As Yax or the Bear, save a player from being expelled

mafia-feat-slow_and_sure = Slow and Sure
mafia-feat-slow_and_sure-icon = 🦥
mafia-feat-slow_and_sure-about = As Flash, find two pairs of players who are on different teams

mafia-feat-sly_fox = Sly Fox
mafia-feat-sly_fox-icon = 🦊
mafia-feat-sly_fox-about = As Nick, last until the town wins

mafia-feat-big_favour = A Big Favour
mafia-feat-big_favour-icon = 🎩
mafia-feat-big_favour-about = As Mr. Big, take away the officer’s vote

mafia-feat-eyewitness = Eyewitness
mafia-feat-eyewitness-icon = 🦇
mafia-feat-eyewitness-about = As the Bat, see an enemy of the town visit a player who is expelled that night

mafia-feat-broad_back = A Broad Back
mafia-feat-broad_back-icon = 🐻
mafia-feat-broad_back-about = As the Bear, be expelled in another player’s place, and win

mafia-feat-first_case = First Case
mafia-feat-first_case-icon = 🔍
mafia-feat-first_case-about = As the Cadet, take over from the expelled officer and find a criminal

mafia-feat-nine_lives = On All Four Paws
mafia-feat-nine_lives-icon = 🐈
mafia-feat-nine_lives-about = As the Cat, slip out of a night’s expulsion and last until the town wins

mafia-feat-new_colours = True Colours
mafia-feat-new_colours-icon = 🦎
mafia-feat-new_colours-about = As the Chameleon, join the gang and win with it

mafia-feat-birds_eye = Bird’s-Eye View
mafia-feat-birds_eye-icon = 🐦‍⬛
mafia-feat-birds_eye-about = As the Crow, find the officer

mafia-feat-night_owl = Up All Night
mafia-feat-night_owl-icon = 🦉
mafia-feat-night_owl-about = As the Owl, stop an expulsion by keeping an enemy of the town talking

mafia-feat-curtain_call = Curtain Call
mafia-feat-curtain_call-icon = 🦚
mafia-feat-curtain_call-about = As the Peacock, get yourself voted out

mafia-feat-parting_gift = Parting Gift
mafia-feat-parting_gift-icon = 🦨
mafia-feat-parting_gift-about = As the Skunk, take an enemy of the town along

mafia-feat-perfect_alibi = Perfect Alibi
mafia-feat-perfect_alibi-icon = 🐍
mafia-feat-perfect_alibi-about = As the Snake, cover a criminal on the night that they are checked

mafia-feat-top_cat = Law of the Jungle
mafia-feat-top_cat-icon = 🐅
mafia-feat-top_cat-about = Win as the Tiger

mafia-feat-regular = The Usual Table
mafia-feat-regular-icon = ☕
mafia-feat-regular-about = Play 10 games

mafia-feat-hat_trick = Hat Trick
mafia-feat-hat_trick-icon = 🔥
mafia-feat-hat_trick-about = Win three games in a row; a stopped game breaks the run

mafia-feat-kingpin = Keys to the Den
mafia-feat-kingpin-icon = 🕶
mafia-feat-kingpin-about = Win 10 games for the criminals

mafia-feat-pillar = Pillar of the Town
mafia-feat-pillar-icon = 🏛
mafia-feat-pillar-about = Win 25 games for the town

mafia-feat-many_faces = Many Faces
mafia-feat-many_faces-icon = 🎨
mafia-feat-many_faces-about = Win with 10 different roles

mafia-feat-full_precinct = The Whole Precinct
mafia-feat-full_precinct-icon = 🚨
mafia-feat-full_precinct-about = Win as Judy, Bogo, Clawhauser and McHorn

mafia-feat-guest_book = Guest Book
mafia-feat-guest_book-icon = 📖
mafia-feat-guest_book-about = Play 8 different guests

mafia-feat-centenary = A Round Hundred
mafia-feat-centenary-icon = 💯
mafia-feat-centenary-about = Play 100 games
