"""A browser without JavaScript, on Flask's test client."""

import html
import re
import secrets


def text_of(response):
    """What a person reads, with each run of white space as one space."""
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", response.text)).split())


class Visitor:
    def __init__(self, app, language="en"):
        self.client = app.test_client()
        self.client.environ_base |= {"HTTP_ACCEPT_LANGUAGE": language, "HTTP_ACCEPT": "text/html"}

    def get(self, path, **options):
        return self.client.get(path, follow_redirects=True, **options)

    def read(self, path):
        response = self.get(path)
        assert response.status_code == 200, text_of(response)
        return text_of(response)

    @property
    def token(self):
        return re.search(r'name="csrf_token" value="(.*?)"', self.get("/import").text)[1]

    @property
    def book_key(self):
        cookie = self.client.get_cookie("scorebook")
        return cookie and cookie.value

    def post(self, path, fields=(), **more):
        sent = {"csrf_token": self.token, "once": secrets.token_hex(4), **dict(fields), **more}
        return self.client.post(path, data=sent, follow_redirects=True)

    def start(self, *names, **fields):
        """Start a game through the form, and give its play key."""
        boxes = {f"name-{at}": name for at, name in enumerate(names or ("Zoé", "Marc"))}
        response = self.post("/new", boxes, **fields)
        assert response.request.path.startswith("/g/"), text_of(response)
        return response.request.path.split("/")[2]

    def game(self, key):
        return self.client.get(f"/api/games/{key}").json

    def move(self, key, **move):
        """As the app on a phone sends it. The same move is the same request."""
        body = {"request_id": repr(move)[:200], "move": {"kind": "details"} | move}
        return self.client.post(f"/sync/games/{key}/moves", json=body)

    def play(self, key, *rounds):
        """Each round is its hands in seat order: cards, points or None."""
        for number, hands in enumerate(rounds, 1):
            for seat, hand in enumerate(hands, 1):
                if hand is not None:
                    assert put(self.client, key, number, seat, hand).status_code == 200
        return key


def put(client, key, number, seat, hand, **fields):
    body = {"cards" if isinstance(hand, str) else "points": hand, **fields}
    return client.put(f"/api/games/{key}/rounds/{number}/hands/{seat}", json=body)


def new_game(client, players=("Zoé", "Marc"), **rules):
    response = client.post("/api/games", json={"players": players, "rules": rules})
    assert response.status_code == 201, response.text
    return response.json["keys"]["play"]


def totals(game):
    return [player["total"] for player in game["players"]]
