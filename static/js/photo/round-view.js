// Draws a round's photo: the table, the one question that is open, the names and Save.
/** @import { Spot, Tally } from "../golf/types.js" */
/** @import { View } from "../lib/view.js" */
/** @import { Play } from "../session/play.js" */
/** @import { Corrections } from "./checking.js" */
/** @import { RoundPhoto, TableHand } from "./round.js" */
/** @import { Tag } from "./table-view.js" */
import { enterHand } from "../golf/game/hands.js";
import { revisionAt, spotsIn } from "../golf/game/state.js";
import { scoredAt, tallyOf } from "../golf/game/tally.js";
import { scoreText } from "../golf/game/wording.js";
import { shortNames } from "../lib/short-names.js";
import { h } from "../lib/view.js";
import { _, ngettext, say } from "../lib/words.js";
import { dialog } from "../ui/dialog.js";
import { button } from "../ui/fields.js";
import { colourOf, emblem } from "../ui/looks.js";
import { checkingView, doubtView } from "./checking.js";
import { handsIn, sameAmong } from "./likeness.js";
import { enteredNames, ownedBy, playersWithCards } from "./owners.js";
import { awaited, handsToSave, leftOut, questions } from "./round.js";
import { tableView } from "./table-view.js";

/**
 * @typedef {object} Taps A hand is given by its place in the photo's list.
 * @property {(name: string) => void} name "" is for nobody.
 * @property {(at: number) => void} hand
 * @property {(at: number) => Corrections} correct
 * @property {(at: number) => void} confirm
 * @property {() => void} closeHand
 * @property {() => void} askAgain
 * @property {() => Promise<void>} save
 */

const IN_TWO_COLUMNS = 4;

export class RoundView {
  /** @param {Play} play @param {RoundPhoto} photo @param {Taps} taps */
  constructor(play, photo, taps) {
    this.play = play;
    this.photo = photo;
    this.taps = taps;
    this.game = play.game;
    this.players = playersWithCards(play.game, photo.round);
    this.questions = questions(photo, play.game);
    this.toSave = handsToSave(photo, play.session);
    /** @type {Tally} As Save would leave it. */
    this.tally = tallyOf(
      this.toSave.reduce(
        (game, { spot, hand }) => enterHand(game, spot, hand, revisionAt(game, spot)),
        play.game,
      ),
    );
  }

  status() {
    const { game, photo, players } = this;
    const [{ news }, earlier] = [this.play.session, handsIn(game, photo.round - 1)];
    const isStale = awaited(photo, game).some(({ hand }) =>
      sameAmong(earlier, hand.cards, game.rules.columns),
    );
    if (news || isStale) {
      const stale = _("These cards were entered in round {round}.", { round: photo.round - 1 });
      return h("b.alert", { role: "alert" }, news ? say(news) : stale);
    }
    const count = photo.hands.length;
    return h(
      "b",
      { class: count !== players.length && "alert" },
      _("{count} hands for {players} players", { count, players: players.length }),
    );
  }

  table() {
    return tableView(this.photo, (hand) => this.#tagOf(hand), this.taps.hand);
  }

  /** @param {string} picked The first of two names to swap. */
  prompt(picked) {
    const { photo, taps } = this;
    const [question] = this.questions;
    if (question && !question.doubt) {
      return [
        h("p", h("b", _("Whose hand is the yellow one?"))),
        button(_("Nobody’s"), () => taps.name(""), { id: "nobody", class: "small" }),
      ];
    }
    if (picked) return h("p", h("b", _("Swap {name} with whom?", { name: picked })));
    if (question?.doubt) {
      const player = this.play.playerAt(`${this.#spotOf(photo.hands[question.at])}`);
      return doubtView(question.doubt, emblem(player), taps.correct(question.at));
    }
    const names = leftOut(photo, this.game);
    const missing = _("No hand for {names}. Add a photo, or save and key it in.", {
      names: say(names),
    });
    return [
      names.length
        ? h("p.alert", missing)
        : h("p.muted", _("Tap a hand to see its cards. Tap two names to swap them.")),
      button(_("Wrong places?"), taps.askAgain, { id: "ask-again", class: "small" }),
    ];
  }

  /** @param {string} picked */
  names(picked) {
    const { game, photo, play } = this;
    const spots = spotsIn(game, photo.round);
    const isFew = spots.length <= IN_TWO_COLUMNS;
    const players = spots.map((spot) => play.playerAt(spot));
    const short = shortNames(
      players.map(({ name }) => name),
      isFew ? 10 : 6,
    );
    const entered = enteredNames(photo, game);
    const buttons = players.map((player, at) =>
      button(
        [emblem(player), h("bdi", short[at]), h("b", this.#scoreAt(spots[at]))],
        () => this.taps.name(player.name),
        {
          class: colourOf(player),
          "data-spot": spots[at],
          "aria-pressed": picked === player.name,
          disabled: entered.includes(player.name) || game.hands[spots[at]]?.sat_out,
        },
      ),
    );
    return h(".seats#owners", { class: !isFew && "three-columns" }, buttons);
  }

  saveButton() {
    const isReady = !this.questions.length;
    return button(h("span", this.#saveLabel()), () => isReady && this.taps.save(), {
      id: "save",
      class: "main",
      "aria-disabled": !isReady,
    });
  }

  /** @param {number} at @param {number | null} cell The one that the keys would change. */
  handDialog(at, cell) {
    const { game, taps } = this;
    const hand = this.photo.hands[at];
    const { player, spoken, isIn } = this.#tagOf(hand);
    const canConfirm = !isIn && hand.doubts.filter((doubt) => hand.cards[doubt.cell]).length > 1;
    return dialog(
      "checking",
      [player && emblem(player), " ", spoken],
      taps.closeHand,
      checkingView(hand, game.rules, cell, isIn ? null : taps.correct(at)),
      isIn && h("p", _("This player’s score is already in, and stays as it is.")),
      h(
        ".pair",
        canConfirm && button(_("All are right"), () => taps.confirm(at), { id: "confirm" }),
        button(_("Done"), taps.closeHand, { id: "close", class: "main" }),
      ),
    );
  }

  #saveLabel() {
    const [question] = this.questions;
    if (question && !question.doubt) return _("Tap a name");
    if (question) return _("Cards to check: {count}", { count: this.questions.length });
    if (!this.toSave.length) return _("Done");
    return ngettext("Save {count} hand", "Save {count} hands", this.toSave.length);
  }

  /** @param {TableHand} hand */
  #spotOf({ owner }) {
    return this.players.find(({ name }) => name === owner)?.spot;
  }

  /** @param {Spot} spot */
  #scoreAt(spot) {
    const stored = this.game.hands[spot];
    if (stored?.sat_out) return "💤";
    if (scoredAt(this.tally, spot)) return say(scoreText(this.tally, spot)) + (stored ? " ✓" : "");
    return ownedBy(this.photo.hands, this.play.playerAt(spot).name) ? "?" : "";
  }

  /** @param {TableHand} hand @returns {Tag} */
  #tagOf(hand) {
    const [spot, at] = [this.#spotOf(hand), this.photo.hands.indexOf(hand)];
    const isAsked = at === this.questions[0]?.at;
    if (spot) {
      const [player, text] = [this.play.playerAt(spot), this.#scoreAt(spot)];
      const spoken = _("{name}: {total}", { name: player.name, total: text });
      return { player, text, spoken, isAsked, isIn: Boolean(this.game.hands[spot]) };
    }
    const isOpen = this.questions.some((question) => question.at === at);
    const spoken = isOpen ? _("Whose hand?") : _("Nobody’s hand");
    return { text: isOpen ? "?" : "×", spoken, isAsked, isIn: false };
  }
}
