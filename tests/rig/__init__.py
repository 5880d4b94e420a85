"""Real bot processes, a real Redis and the stand-in for Telegram, on loopback and in real time.

    async with Rig(scale=0.05, processes=2) as rig:  # both are serving by now
        players = await rig.add_players("mafia", size=6, seed=1, think=(2, 10))
        table = await players.play()                 # one whole game; returns its table's id
        players.taps                                 # every tap, with its answer
        table = await players.gather()               # or only start a game,
        await players.finish(table)                  # and play it later

`Rig` takes `limits=NO_LIMITS` for the stand-in, `env={"METRICS_TOKEN": "x"}` for the bot,
`polling=True`, `redis=None` for the bot's own server, `tls=True`, and `relay=True` to put a relay
that can be cut between the bots and Redis. `add_players` takes `computers=2`, `deck="city"`,
`room=True`, `solo=True`, `slow=True`, `talk=0.3` and the group's
`settings={"pirats.o.board": "text"}`. Times to `think` are in game seconds, so they are scaled.
`Mayor(rig, deck, seed, think).play()` hosts a game on the mayor's phone.

    rig.bots[0]     .pid .url .start() .serving() .kill() .terminate() .log()
    rig.redis       .url .start() .kill()
    rig.relay       .cut() .restore() .most_connections
    rig.store       the bot's `Store`, on a connection of its own: `rig.store.redis` is the client
    rig.telegram    the stand-in, which gives updates to the processes in turn
    rig.deliver     delivers people's updates to the bot; replace it to delay or repeat them

People read English, and know only the messages, buttons and toasts that they are shown.
The bots run a copy of the package in `rig.folder`, which is removed when the block ends.
"""

from tests.rig.mayor import Mayor
from tests.rig.player_group import PlayerGroup, Tap
from tests.rig.rig import Rig

__all__ = ["Mayor", "PlayerGroup", "Rig", "Tap"]
