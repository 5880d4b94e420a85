# The panel for a vote.
# Names cannot be declined and their gender is unknown, so use the nominative and the present tense.

mafia-vote = 🗳 <b>День { $day }. Голосование</b>
mafia-runoff = 🗳 <b>День { $day }. Второй тур</b>
mafia-confirmation = 🗳 <b>День { $day }. Подтверждение</b>
mafia-vote-one = Кандидат — <b>{ $name }</b>. Изгнать или оставить? { mafia-vote-finality }
mafia-vote-one-no-sparing = Кандидат — <b>{ $name }</b>. Для изгнания хватит одного голоса. { $changeable ->
        [on] { mafia-vote-finality }
       *[off] Передумать будет нельзя.
    }
mafia-vote-you = Единственный кандидат — вы. Город решает, изгнать вас или оставить.
mafia-vote-you-no-sparing = Единственный кандидат — вы. Вы останетесь, только если все воздержатся.
mafia-vote-several = Кто покинет город? { mafia-vote-finality }
mafia-vote-everyone = Никого не выдвинули, поэтому кандидаты — все. Кто покинет город? { mafia-vote-finality }
mafia-vote-finality = { $changeable ->
        [on] Передумать можно, пока не проголосуют все.
       *[off] Передумать будет нельзя.
    }
mafia-vote-awaited = Ещё думают: { $names }
mafia-vote-turnout = Голосование тайное. Подано голосов: { $cast } из { $voters }.
mafia-vote-sealed = Конверты вскроют при подсчёте. Подано голосов: { $cast } из { $voters }.
mafia-vote-due = ⏳ Подсчёт начнётся { $due }.
mafia-tally-spare = оставить
mafia-tally-led = { $name } (🔔 по воле Барашкис)
mafia-tally-abstain = воздержались
mafia-ballot-vote = { $name } (на изгнание)
mafia-ballot-spare = оставить в городе
mafia-ballot-abstain = воздержаться
