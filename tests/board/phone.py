"""Drives a board in Chromium on a phone-sized screen, by touch, using only what the page shows."""

import json
from urllib.parse import quote

THEMES = {
    "light": {"bg_color": "#ffffff", "text_color": "#000000", "button_color": "#2481cc"},
    "dark": {"bg_color": "#17212b", "text_color": "#f5f5f5", "button_color": "#5288c1"},
}
FIND_OVERFLOWING = """() => {
  const app = document.querySelector("#app");
  const found = app.scrollHeight > app.clientHeight ? ["the page scrolls"] : [];
  for (const node of document.querySelectorAll("#app button, #app p, #notices > :not([hidden])")) {
    const { left, top, right, bottom } = node.getBoundingClientRect();
    const bar = node.closest(".bar")?.getBoundingClientRect();
    const out = left < 0 || top < (bar?.top ?? 0) || right > innerWidth || bottom > innerHeight;
    if (out) found.push(node.dataset.key ?? node.textContent);
  }
  for (const title of document.querySelectorAll(".asked h1 span")) {
    if (title.scrollWidth > title.clientWidth) found.push(title.textContent);
  }
  return found;
}"""

ON_TOP = """(node) => {
  const { x, y, width, height } = node.getBoundingClientRect();
  return node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""
TELEGRAM_APP = """() => {
  window.posted = [];
  window.TelegramWebviewProxy = { postEvent: (type) => posted.push(type) };
}"""


class Phone:
    def __init__(self, page):
        self.page = page
        self.errors = []
        self.requests = []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note)
        page.on("request", lambda request: self.requests.append(request.url))

    @classmethod
    async def open(cls, browser, url, size=(360, 640), theme="light", **options):
        viewport = dict(zip(("width", "height"), size, strict=True))
        context = await browser.new_context(
            viewport=viewport, has_touch=True, is_mobile=True, **options
        )
        phone = cls(await context.new_page())
        await phone.page.goto(f"{url}&tgWebAppThemeParams={quote(json.dumps(THEMES[theme]))}")
        await phone.page.wait_for_selector(".table, .turned-away")
        return phone

    def _note(self, message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            self.errors.append(message.text)

    async def switch_theme(self, theme):
        """Sends the theme event the way that Telegram's Android app does."""
        tell = "theme_params => Telegram.WebView.receiveEvent('theme_changed', { theme_params })"
        await self.page.evaluate(tell, THEMES[theme])

    async def listen_as_telegram(self):
        await self.page.evaluate(TELEGRAM_APP)

    async def asked_to_close(self):
        return "web_app_close" in await self.page.evaluate("posted")

    async def sees(self, selector):
        """Whether the element is on screen and not covered by another."""
        await self.page.wait_for_selector(selector)
        return await self.page.locator(selector).evaluate(ON_TOP)

    async def touch(self, key):
        await self.tap(f'#app [data-key="{key}"]')

    async def tap(self, selector):
        """Taps the middle of the element. As on a real screen, whatever is on top there gets the
        tap."""
        box = await self.page.locator(selector).bounding_box()
        await self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    async def keys(self, selector):
        found = self.page.locator(f"#app {selector}")
        return await found.evaluate_all("nodes => nodes.map(node => node.dataset.key)")

    async def has(self, selector):
        return await self.page.locator(selector).count() > 0

    async def text(self, selector):
        return await self.page.locator(selector).inner_text()

    async def overflowing(self):
        return await self.page.evaluate(FIND_OVERFLOWING)

    async def read_tips(self, look=None):
        while await self.has("#bubble.tip:not([hidden])"):
            if look:
                await look(f"tip {(await self.text('#bubble'))[:12]}")
            await self.tap("#got-it")

    async def confirm(self):
        async with self.page.expect_response("**/move") as answer:
            await self.tap("#confirm")
        assert (await answer.value).status == 204
        await self.page.wait_for_selector(".bar:not(.busy)")

    async def decide(self, rng, look):
        """Makes a move by touching highlighted items. Calls `look` at every stage."""
        await self.read_tips(look)
        stage = await self.text(".bar h1 span")
        await look(stage)
        while not await self.has("#confirm"):
            lit = await self.keys(":is(.lit, .bar .plain)")
            crowns = [key for key in lit if key.startswith("berth") and key.endswith("4")]
            figures = [key for key in lit if "figure" in key] if rng.random() < 0.7 else []
            await self.touch(key := rng.choice(crowns or figures or lit))
            stage += " " + ("captain" if crowns else key.removeprefix("shadow-").split("-")[0])
            await look(stage)
        await self.confirm()
