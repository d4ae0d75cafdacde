"""Links that another phone can open, and their QR codes."""

import ipaddress
import math
import re
from urllib.parse import urlsplit

import ifaddr
from flask import current_app, request
from markupsafe import Markup

from scorekeeper.translations import _
from scorekeeper.web.http import routing_table

_VPN = re.compile(r"^(u?tun|tap|wg|ppp|ipsec|zt)|vpn|tunnel|wintun|wireguard|tailscale|zerotier")
_VIRTUAL = re.compile(r"docker|br-|veth|virbr|lx[cd]br|bridge|vmnet|vbox|virtual|vmware|wsl")


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be its home Wi-Fi first."""
    routes = routing_table.routes()
    ranked = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        for one in adapter.ips:
            if not isinstance(one.ip, str):
                continue
            address = ipaddress.ip_address(one.ip)
            if address.is_loopback or address.is_link_local:
                continue
            own = [route for route in routes if route.interface in (adapter.name, one.ip)]
            # A VPN often takes the default route, but the phones at the table are not on it.
            is_vpn = bool(_VPN.search(name)) or one.network_prefix == 32
            default = min((route.metric for route in own if route.is_default), default=math.inf)
            at_home = one.ip.startswith("192.168.")
            guesses = (bool(_VIRTUAL.search(name)), not own, not at_home, not address.is_private)
            ranked.append((is_vpn, default, *guesses, one.ip))
    return [address for *_rank, address in sorted(ranked)]


def is_local(host: str) -> bool:
    """Whether `host` is an address such as localhost, which no other device can use."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def addresses_for_phones(listening_on: str) -> list[str]:
    """Where phones may find a server that listens there, the likeliest first."""
    if listening_on == "0.0.0.0":
        return network_addresses()
    return [] if is_local(listening_on) else [listening_on]


def shareable(path: str) -> tuple[str, bool]:
    """The full link to `path`, and whether another device can be expected to open it."""
    here = urlsplit(request.host_url)
    if not is_local(here.hostname or ""):
        return f"{here.scheme}://{here.netloc}{path}", True
    # `flask run` does not say where it listens, except through the request.
    listening_on = current_app.config.get("HOST") or request.environ["SERVER_NAME"]
    address = next(iter(addresses_for_phones(listening_on)), None)
    host = f"{address}:{here.port}" if address and here.port else address
    return f"{here.scheme}://{host or here.netloc}{path}", address is not None


def qr_code(link: str) -> Markup:
    import segno

    drawing = segno.make_qr(link, error="m").svg_inline(
        omitsize=True, light="#fff", svgclass="qr", lineclass=None, title=_("QR code of the link")
    )
    return Markup(drawing.replace("<svg ", '<svg role="img" ', 1))
