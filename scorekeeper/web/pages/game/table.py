"""Players who come, go or change places, and rounds that are cleared, added or cut."""

from collections.abc import Callable

from flask import abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import BadRequest

from scorekeeper.golf.game import Game, hands, moves
from scorekeeper.golf.game.checks import read_date
from scorekeeper.golf.game.tally import tally_of
from scorekeeper.golf.messages import Invalid, Message, Refusal
from scorekeeper.web.access import game_blueprint, visit
from scorekeeper.web.forms.table import TableForm
from scorekeeper.web.http.errors import status_of
from scorekeeper.web.http.parameters import read_round, read_seat
from scorekeeper.web.notices import apply_form

blueprint = game_blueprint("table", players_only=True)
_STAY_ON_THE_PAGE = ("earlier", "deals_first")


@blueprint.route("/table", methods=["GET", "POST"])
def page() -> ResponseReturnValue:
    stored, form = visit().stored, TableForm()
    refusal = None
    if request.method == "POST":
        try:
            apply_form(*_move(form, stored.game))
            stay = form.action.data in _STAY_ON_THE_PAGE
            return redirect(url_for(".page" if stay else "game.page"), 303)
        except Refusal as refused:
            refusal = refused
    return render_template(
        "game/table.html",
        game=stored.game,
        tally=stored.tally,
        carries=moves.fair_carries(stored.tally),
        form=form,
        refusal=refusal,
        is_owner=visit().is_owner,
    ), status_of(refusal) if refusal else 200


def _move(form: TableForm, seen: Game) -> tuple[Callable[[Game], Game], Message]:
    """What the form asks for, and what to say once it is done."""
    name = (form.name.data or "").strip()
    if form.seat.data:
        return _player_move(form, seen, name)
    match form.action.data:
        case "join":
            return lambda game: _join(game, form), Message("{name} joined the game.", name=name)
        case "clear_round":
            number = read_round(form.round.data or "")
            done = Message("Round {round} is cleared.", round=number)
            return lambda game: hands.clear_round(game, number), done
        case "finish_round" | "drop_round" as how:
            done = Message("The game ends early.")
            return lambda game: moves.end_early(game, drop_open_round=how == "drop_round"), done
        case "one_more":
            return moves.play_one_more_round, Message("One more round!")
        case "limit":
            limit = "" if form.limit.number is None else form.limit.number
            done = Message("The game goes on until a total reaches {limit}.", limit=limit)
            return lambda game: moves.play_to_limit(game, limit), done
        case "date":
            date = read_date(form.date.data or "")
            done = Message("The game is dated {date}.", date=date)
            return lambda game: moves.change_date(game, date), done
    raise BadRequest


def _player_move(
    form: TableForm, seen: Game, new_name: str
) -> tuple[Callable[[Game], Game], Message]:
    seat = read_seat(form.seat.data or "")
    name = seen.player(seat).name
    if form.action.data == "rename":
        done = Message("{old} is now called {new}.", old=name, new=new_name)
        return lambda game: moves.rename(game, seat, new_name), done
    by_action = {
        "leave": (moves.leave, Message("{name} left the game.", name=name)),
        "come_back": (moves.come_back, Message("{name} is back in the game.", name=name)),
        "earlier": (moves.move_earlier, Message("{name} plays earlier.", name=name)),
        "deals_first": (moves.choose_first_dealer, Message("{name} deals first.", name=name)),
    }
    move, done = by_action.get(form.action.data or "") or abort(400)
    return lambda game: move(game, seat), done


def _join(game: Game, form: TableForm) -> Game:
    current = tally_of(game).current
    if current and any(current.hands.values()) and not form.played_open_round.data:
        raise Invalid(
            "round_open",
            Message(
                "Round {round} is partly entered. Finish it first, unless they played it.",
                round=current.number,
            ),
        )
    carry = form.carry.data if form.typed_carry.number is None else form.typed_carry.number
    return moves.join(game, form.name.data or "", carry)
