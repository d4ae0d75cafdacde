"""Links that another phone can open, and their QR codes."""

import ipaddress
from urllib.parse import urlsplit

import ifaddr
from flask import current_app, request
from markupsafe import Markup

from scorekeeper.translations import _

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtual", "vmware", "tun", "wsl")


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be its home Wi-Fi first."""
    found = [
        (any(word in adapter.nice_name.lower() for word in _VIRTUAL), ipaddress.ip_address(one.ip))
        for adapter in ifaddr.get_adapters()
        for one in adapter.ips
        if isinstance(one.ip, str)
    ]
    ranked = sorted(
        (virtual, not str(ip).startswith("192.168."), not ip.is_private, str(ip))
        for virtual, ip in found
        if not (ip.is_loopback or ip.is_link_local)
    )
    return [address for *_rank, address in ranked]


def is_local(host: str) -> bool:
    """Whether `host` names the machine that uses it."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def address_for_phones(listening_on: str) -> str | None:
    if listening_on == "0.0.0.0":
        return next(iter(network_addresses()), None)
    return None if is_local(listening_on) else listening_on


def shareable(path: str) -> tuple[str, bool]:
    """The full link to `path`, and whether another device can be expected to open it."""
    here = urlsplit(request.host_url)
    if not is_local(here.hostname or ""):
        return f"{here.scheme}://{here.netloc}{path}", True
    # `flask run` does not say where it listens, except through the request.
    address = address_for_phones(current_app.config.get("HOST") or request.environ["SERVER_NAME"])
    host = f"{address}:{here.port}" if address and here.port else address
    return f"{here.scheme}://{host or here.netloc}{path}", address is not None


def qr_code(link: str) -> Markup:
    import segno

    drawing = segno.make_qr(link, error="m").svg_inline(
        omitsize=True, light="#fff", svgclass="qr", lineclass=None, title=_("QR code of the link")
    )
    return Markup(drawing.replace("<svg ", '<svg role="img" ', 1))
