"""Waiting for what a page does in the background."""

from playwright.sync_api import Page


def until(page: Page, condition: str) -> None:
    """Wait for a condition that has to be awaited."""
    for _ in range(400):
        if page.evaluate(f"async () => Boolean({condition})"):
            return
        page.wait_for_timeout(100)
    raise AssertionError(condition)


def until_installed(page: Page) -> None:
    until(page, "navigator.serviceWorker.controller")


def until_ready(page: Page) -> None:
    """Until the page has fetched all that it needs to go on without the server."""
    page.wait_for_selector("#app main")


def until_updated(page: Page) -> None:
    """Until a second version's service worker has taken over."""
    until(
        page,
        """(await caches.keys()).length > 1 && await navigator.serviceWorker.ready.then(
          (all) => !all.installing && !all.waiting && all.active.state === "activated"
        )""",
    )
