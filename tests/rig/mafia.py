"""A simulated Mafia player, who nominates, votes and answers at night, at random."""

import asyncio
import re

from tests.rig.text_matching import says

RENOMINATE_SHARE = 0.4
RANDOM_PICK_SHARE = 0.15
"""How often a member of the den picks at random, so that the night may run to its deadline.

They never do in a slow game, whose night would then last for hours.
"""


def concerns(prompt):
    """Whether the prompt is for this person. A prompt for last words is only for those it names."""
    return "done" not in prompt.buttons or prompt.person.name in prompt.text


def remark(prompt):
    """Returns what the person might type to the bot on seeing the prompt, or None.

    By day in a group's game, the bot relays it only if they have been expelled. At night it names
    nobody, because the bot could take a name for the person's choice.
    """
    if prompt.actions("nobody"):
        return "What a long night"
    names = [prompt.buttons[action].text for action in prompt.actions("name_")]
    others = [name for name in names if name != prompt.person.name]
    return f"I suspect {prompt.rng.choice(others)}" if others else None


async def answer(prompt):
    """Answers the prompt. Returns False if it must be answered again."""
    # The taps are concurrent, so one person's taps may arrive out of order.
    toasts = await asyncio.gather(*map(prompt.press, _choose(prompt)))
    return not any(says(toast, "tap-slow") for toast in toasts)


def _choose(prompt):
    rng, buttons = prompt.rng, prompt.buttons
    aimed = [a for a in buttons if a[-1].isdigit() and prompt.person.name not in buttons[a].text]
    rng.shuffle(aimed)
    if "ready" in buttons:
        names = [action for action in aimed if action.startswith("name_")]
        return [*names[: 1 + (rng.random() < RENOMINATE_SHARE)], "ready"]
    if "abstain" in buttons:
        return aimed[:1] or ["abstain"]
    if "done" in buttons:
        return ["done"]
    if "alone" in buttons:  # the Skunk's choice
        return [rng.choice([*aimed, "alone"])]

    own = [action for action in aimed if not action.startswith("pick_")]
    wanted = 2 if prompt.actions("compare_") else 1
    choice = own[:wanted] if len(own) >= wanted else prompt.actions("sleep")
    picks = prompt.actions("pick_")
    if picks and rng.random() < RANDOM_PICK_SHARE and not prompt.is_slow:
        return [rng.choice(picks), *choice]
    # The prompt lists the den, a line each, and they agree on the first player outside it.
    den = re.findall(r"^• (.+) →", prompt.text, re.MULTILINE)
    outsiders = [a for a in picks if not any(buttons[a].text.split()[-1] in mate for mate in den)]
    return [*(outsiders or prompt.actions("nobody"))[:1], *choice]
