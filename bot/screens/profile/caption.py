"""A profile card in words."""

from collections.abc import Iterable, Sequence

from markupsafe import Markup

from bot.screens.profile.spec import Profile, Progress, Sticker, Totals
from bot.wording.texts import Texts, lines, paragraphs, texts


def caption(profile: Profile, commands: Iterable[str]) -> Markup:
    """`commands` are those that open a game, which a newcomer is offered."""
    t, progress = texts(profile.language), profile.progress
    games = [_totals(t, totals) for totals in profile.totals]
    if not progress:
        return paragraphs(t("stats-here", name=profile.name), *games, t("profile-private"))
    heading = lines(
        t("profile-name", name=profile.name),
        t("profile-level", level=progress.level, title=progress.title),
        experience(t, progress),
    )
    invitation = lines(t("profile-invitation"), t("profile-begin", commands=", ".join(commands)))
    return paragraphs(
        heading, *games or [invitation], _album(t, progress.album), _achievements(t, progress)
    )


def experience(t: Texts, progress: Progress) -> str:
    gained, needed = progress.gained, progress.needed
    return t.plain("profile-progress", next=progress.level + 1, gained=gained, needed=needed)


def album_count(t: Texts, album: Sequence[Sticker]) -> str:
    return t.plain("profile-album", played=sum(each.games > 0 for each in album), all=len(album))


def achievement_count(t: Texts, progress: Progress) -> str:
    return t.plain("profile-feats", count=progress.achievements, all=progress.all_achievements)


def _totals(t: Texts, totals: Totals) -> Markup:
    rows = [t("stats-game", game=t(f"{totals.game}-title"), games=totals.games, wins=totals.wins)]
    if totals.streaks:
        rows.append(t("stats-streak", streak=totals.streaks[0], best=totals.streaks[1]))
    if at := totals.place:
        rows.append(t("profile-place", points=str(at.points), place=at.number, among=at.among))
    return lines(*rows)


def _album(t: Texts, album: Sequence[Sticker]) -> Markup:
    def listed(key: str, stickers: Iterable[Sticker]) -> Markup | None:
        roles = ", ".join(t.plain(f"{each.game}-short-{each.role}") for each in stickers)
        return t(key, roles=roles) if roles else None

    return lines(
        Markup("🗂 <b>{}</b>").format(album_count(t, album)),
        listed("profile-album-won", (each for each in album if each.wins)),
        listed("profile-album-played", (each for each in album if each.games and not each.wins)),
    )


def _achievements(t: Texts, progress: Progress) -> Markup:
    latest = ", ".join(map(t.plain, progress.latest))
    return lines(
        Markup("🎖 <b>{}</b>").format(achievement_count(t, progress)),
        t("profile-feats-latest", feats=latest) if latest else None,
    )
