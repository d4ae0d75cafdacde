"""What axe finds wrong with a page."""

from axe_playwright_python.base import AXE_SCRIPT

# Sending back all that passed would take longer than the checks do.
_RUN = """async () => {
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  return violations.map(({ id, nodes }) => [id, nodes[0].html]);
}"""


def violations(page):
    """Each rule that is broken, with the first element that breaks it."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return page.evaluate(_RUN)
