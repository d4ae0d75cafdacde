import ifaddr
import pytest

from tests.visitor import text_of


@pytest.fixture
def laptop(monkeypatch):
    """Interfaces to be listed. Nothing is sent to them."""
    addresses = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "vboxnet0": "192.168.56.1",
        "wlan0": "10.0.0.23",
    }
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


@pytest.mark.parametrize(
    ("listening_on", "browser_at", "link", "warned"),
    [
        ("0.0.0.0", "localhost:8000", "10.0.0.23:8000", False),
        ("0.0.0.0", "127.0.0.1:8000", "10.0.0.23:8000", False),
        ("0.0.0.0", "[::1]:8000", "10.0.0.23:8000", False),
        ("0.0.0.0", "table.test:8000", "table.test:8000", False),
        ("127.0.0.1", "localhost:8000", "localhost:8000", True),
    ],
)
def test_the_invitation_is_a_link_that_another_phone_can_open(
    app, visitor, laptop, listening_on, browser_at, link, warned
):
    app.config["HOST"] = listening_on
    key = visitor.start()
    page = text_of(visitor.get(f"/g/{key}/invite", base_url=f"http://{browser_at}"))
    assert f"http://{link}/g/{key}/join" in page
    assert ("Only this computer" in page) == warned
