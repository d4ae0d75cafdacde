import ifaddr
import pytest

from scorekeeper.cli.serve import show_links_at_home
from scorekeeper.web.http import routing_table
from scorekeeper.web.http.addresses import network_addresses
from scorekeeper.web.http.routing_table import Route, linux_routes, mac_routes, windows_routes
from tests.visitor import text_of

LINUX = """\
Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT
tun0\t00000000\t0100080A\t0003\t0\t0\t0\t00000080\t0\t0\t0
wlan0\t00000000\t0100000A\t0003\t0\t0\t600\t00000000\t0\t0\t0
"""
MAC = """\
Destination        Gateway            Flags               Netif Expire
default            10.0.0.1           UGScg                 en0
default            link#20            UCSIg           bridge100      !
192.168.64         link#20            UC              bridge100      !
"""
WINDOWS = """\
Destination réseau    Masque réseau  Adr. passerelle   Adr. interface Métrique\r
          0.0.0.0          0.0.0.0         10.0.0.1        10.0.0.23     35\r
     192.168.56.0    255.255.255.0    Auf Verbindung    192.168.56.1    281\r
Itinéraires persistants :\r
          0.0.0.0          0.0.0.0      192.168.1.1       1\r
"""


def pretend(monkeypatch, addresses, routes=()):
    """Interfaces to be listed. Nothing is sent to them."""
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(routing_table, "routes", lambda: routes)


def test_each_systems_routing_table_is_read():
    assert linux_routes(LINUX) == [("tun0", False, 0), ("wlan0", True, 600)]
    assert mac_routes(MAC) == [("en0", True, 0), ("bridge100", True, 1), ("bridge100", False, 2)]
    assert windows_routes(WINDOWS) == [("10.0.0.23", True, 35), ("192.168.56.1", False, 281)]


@pytest.mark.parametrize(
    ("rival", "routes"),
    [
        ("Realtek Ethernet, unplugged", [Route("10.0.0.23", True, 35)]),
        ("Realtek Ethernet, unplugged", [Route("10.0.0.23", False, 35)]),
        ("eth1", [Route("eth1", False, 0), Route("wlan0", True, 600)]),
        ("bridge100", [Route("wlan0", True, 0), Route("bridge100", True, 1)]),
        ("bridge100", []),
        ("utun4", [Route("utun4", True, 0), Route("wlan0", True, 1)]),
        ("wg0", [Route("wg0", True, 0), Route("wlan0", False, 600)]),
    ],
)
def test_the_wifi_comes_before_a_dead_adapter_a_bridge_or_a_vpn(monkeypatch, rival, routes):
    pretend(monkeypatch, {rival: "192.168.1.5", "wlan0": "10.0.0.23"}, routes)
    assert network_addresses() == ["10.0.0.23", "192.168.1.5"]


def test_serve_gives_the_code_to_the_likeliest_address_and_lists_the_others(laptop, capsys):
    show_links_at_home("0.0.0.0", 8000, "/b/key")
    first, others = capsys.readouterr().out.split("other addresses")
    assert first.count("http://") == 1 and "http://10.0.0.23:8000/b/key" in first
    assert others.split()[1:] == [
        "http://192.168.56.1:8000/b/key",
        "http://172.17.0.1:8000/b/key",
    ]


@pytest.fixture
def laptop(monkeypatch):
    addresses = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "vboxnet0": "192.168.56.1",
        "wlan0": "10.0.0.23",
    }
    pretend(monkeypatch, addresses)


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
