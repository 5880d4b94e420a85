"""The eleven roles, their teams and what they may do at night."""

from enum import StrEnum


class Team(StrEnum):
    TOWN = "town"
    CRIMINALS = "criminals"


class Ability(StrEnum):
    CHECK = "check"
    EXPEL = "expel"
    COMPARE = "compare"
    LEAD = "lead"
    PROTECT = "protect"
    BAR = "bar"


class Role(StrEnum):
    CITIZEN = "citizen"
    JUDY = "judy"
    BOGO = "bogo"
    CLAWHAUSER = "clawhauser"
    MCHORN = "mchorn"
    FLASH = "flash"
    BELLWETHER = "bellwether"
    NICK = "nick"
    YAX = "yax"
    BANDIT = "bandit"
    MR_BIG = "mr_big"

    @property
    def team(self) -> Team:
        return Team.CRIMINALS if self in CRIMINALS else Team.TOWN

    @property
    def abilities(self) -> tuple[Ability, ...]:
        """What the role may do alone, one a night. The den's pick comes on top of these."""
        return _ABILITIES.get(self, ())


OFFICERS = (Role.JUDY, Role.BOGO, Role.CLAWHAUSER, Role.MCHORN)
CELEBRITIES = (Role.FLASH, Role.BELLWETHER, Role.NICK, Role.YAX)
CRIMINALS = (Role.BANDIT, Role.MR_BIG)
DEN = (*CRIMINALS, Role.NICK)

_ABILITIES = {
    Role.JUDY: (Ability.CHECK,),
    Role.BOGO: (Ability.CHECK, Ability.EXPEL),
    Role.CLAWHAUSER: (Ability.CHECK,),
    Role.MCHORN: (Ability.EXPEL,),
    Role.FLASH: (Ability.COMPARE,),
    Role.BELLWETHER: (Ability.LEAD,),
    Role.YAX: (Ability.PROTECT,),
    Role.MR_BIG: (Ability.BAR,),
}
