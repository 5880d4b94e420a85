"""Lines said by buttons, as speech. Their wording depends on the seat, never on the role."""

from igroteka.bot.screens.mafia import words
from igroteka.bot.screens.scene import Scene
from igroteka.engine.mafia.events import Said
from igroteka.engine.mafia.moves import Accuse, Claim, Defend, Report, ReportPair, Vouch


def speech(scene: Scene, said: Said, day: int = 0) -> str:
    say, names = scene.t.plain, scene.names
    wording = words.wording(scene, said.seat + day)
    match said.line:
        case Claim(role):
            return say("mafia-say-claim", role=words.role_name(scene.t, role))
        case Accuse(target, ground):
            return say(f"mafia-say-accuse-{ground or 'hunch'}", name=names[target], wording=wording)
        case Vouch(target, ground):
            return say(f"mafia-say-vouch-{ground or 'hunch'}", name=names[target], wording=wording)
        case Defend():
            return say("mafia-say-defend", wording=wording)
        case Report(target, criminal):
            return say("mafia-say-guilty" if criminal else "mafia-say-clear", name=names[target])
        case ReportPair(target, other, same_team):
            key = "mafia-say-same" if same_team else "mafia-say-different"
            return say(key, name=names[target], other=names[other])
