"""A phone in real Chromium, which counts its taps."""

import re

from playwright.sync_api import expect

SMALL = {"width": 360, "height": 550}
TOUCH = {"viewport": SMALL, "has_touch": True, "is_mobile": True}
expect.set_options(timeout=20_000)


class Phone:
    def __init__(self, context, site):
        self.context, self.site = context, site
        self.page = context.new_page()
        self.taps, self.faults = 0, []
        self.page.on("pageerror", lambda error: self.faults.append(error))
        self.page.on("console", self._note_policy_breach)
        self.page.on("request", self._note_other_host)

    def open(self, path):
        self.page.goto(self.site + path)
        return self

    def tap(self, *selectors):
        for selector in selectors:
            self.taps += 1
            target = self.page.locator(selector).locator("visible=true").first
            target.wait_for()
            # A tap can outrun the scripts of a page that has just arrived.
            self.page.wait_for_load_state()
            target.tap()

    def press(self, keys):
        self.tap(*(f'[data-key="{key}"]' for key in keys.split()))

    def enter(self, hand):
        """Tap in a written hand as it lies, down each column, or its points. Then save."""
        if isinstance(hand, str):
            rows = [row.split() for row in hand.split("/")]
            self.press(" ".join(rank for column in zip(*rows, strict=True) for rank in column))
        else:
            self.press(" ".join(str(hand)).replace("-", "minus"))
        self.save()

    def save(self):
        address = self.page.url
        self.tap("#save")
        expect(self.page).not_to_have_url(address)

    def join(self, key, name):
        self.open(f"/g/{key}/join").tap(f"button:text-is('{name}')")
        self.sees("#who-name", name)
        return self

    def sees(self, selector, text):
        """Letter for letter, white space aside, which layout adds and takes away."""
        words = re.compile(r"\s*".join(map(re.escape, "".join(text.split()))))
        expect(self.page.locator(selector)).to_contain_text(words)
        expect(self.page.locator(selector)).to_be_visible()

    def grid(self):
        """The cards on the entry screen, down each column, with _ for an empty cell."""
        expect(self.page.locator("#grid")).to_be_visible()
        return " ".join(
            text or "_" for text in self.page.locator("#grid .card").all_text_contents()
        )

    def _note_policy_breach(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def _note_other_host(self, request):
        referrer = request.headers.get("referer", "")
        if not request.url.startswith(self.site) or "/g/" in referrer or "/b/" in referrer:
            self.faults.append((request.url, referrer))


def until(page, condition):
    """Wait for a condition that has to be awaited."""
    for _ in range(200):
        if page.evaluate(f"async () => Boolean({condition})"):
            return
        page.wait_for_timeout(100)
    raise AssertionError(condition)


def until_kept(page):
    cache = "{ cacheName: `golf-${document.documentElement.dataset.build}` }"
    until(
        page,
        f"navigator.serviceWorker.controller && await caches.match(location.pathname, {cache})",
    )
