// Taking games off the phone as a file, and bringing them back.
/** @import { Game } from "../golf/types.js" */
/** @import { View } from "../lib/view.js" */
/** @import { Copy } from "../sync/types.js" */
import { writeCsv } from "../exchange/csv.js";
import { readJson, writeJson } from "../exchange/json.js";
import { roundsBegun } from "../golf/game/state.js";
import { download } from "../lib/files.js";
import { today } from "../lib/fresh.js";
import { isSame } from "../lib/same.js";
import { h } from "../lib/view.js";
import { _, ngettext } from "../lib/words.js";
import { looksFor } from "../sync/book.js";
import { gameOf } from "../sync/copy.js";
import { shelf } from "../sync/phone.js";
import { shapeOf } from "../sync/shape.js";
import { button, Problem } from "./fields.js";
import { newGameId, shelve } from "./starting.js";

/** @type {(kind: "json" | "csv", copies: Copy[]) => Promise<void>} */
export async function exportGames(kind, copies) {
  const games = copies.map(gameOf).sort((one, other) => one.date.localeCompare(other.date));
  const name = games.length === 1 ? `golf-${games[0].date}-${games[0].id}` : `golf-${today()}`;
  const [text, type] =
    kind === "json" ? [writeJson(games), "application/json"] : [writeCsv(games), "text/csv"];
  download(new File([text], `${name}.${kind}`, { type }));
  // A CSV cannot be brought back onto a phone, so it does not count as a copy.
  for (const { id } of kind === "json" ? copies : [])
    await shelf.change(id, (copy) => ({ ...copy, exportedAt: Date.now() }));
}

/** Offers a copy when some games have none. @returns {View | false} */
export function reminderView() {
  const count = shelf.all.filter(
    (copy) => roundsBegun(gameOf(copy)) && copy.changedAt > (copy.exportedAt ?? 0),
  ).length;
  const text = ngettext(
    "{count} game has no copy outside this phone.",
    "{count} games have no copy outside this phone.",
    count,
  );
  return (
    count > 0 &&
    h(
      ".notice#no-copy",
      h("span", text),
      button(_("Save a copy"), () => exportGames("json", shelf.all), { class: "small" }),
    )
  );
}

/** @returns {() => any[]} */
export function keepingView() {
  const problem = new Problem();
  let outcome = "";
  /** @param {{target: HTMLInputElement}} event */
  async function onchange({ target }) {
    const [file] = target.files ?? [];
    [target.value, outcome] = ["", ""];
    if (file)
      await problem.guard(
        async () => (outcome = await importGames(readJson(await file.arrayBuffer()))),
        "file",
      );
  }
  return () => [
    reminderView(),
    h(
      ".chips",
      shelf.all.length > 0 && [
        button(_("Export JSON"), () => exportGames("json", shelf.all)),
        button(_("Export CSV"), () => exportGames("csv", shelf.all)),
      ],
      button(_("Import JSON"), () => document.getElementById("file")?.click()),
    ),
    h("input#file", { type: "file", hidden: true, onchange }),
    problem.at("file"),
    outcome && h("p.notice", { role: "status" }, outcome),
  ];
}

/** A game that is here stays, unless the file's has all its hands and more. @type {(games: Game[]) => Promise<string>} */
async function importGames(games) {
  /** @type {(one: Game, other: Game) => boolean} */
  const covers = (one, other) =>
    Object.entries(other.hands).every(([spot, hand]) => isSame(hand, one.hands[spot]));
  const counts = { added: 0, updated: 0, known: 0, differing: 0 };
  for (const read of games) {
    const looks = looksFor(read.players.map((player) => player.name));
    const game = {
      ...read,
      players: read.players.map((player, at) => ({ ...player, look: looks[at] })),
    };
    const here = shelf.all.find((copy) => copy.base.id === game.id);
    const isTwin = (/** @type {Copy} */ copy) =>
      copy.base.date === game.date &&
      roundsBegun(game) > 0 &&
      isSame(gameOf(copy).hands, game.hands);
    const times = { changedAt: Date.parse(game.date), exportedAt: Date.now() };
    if (here && (covers(gameOf(here), game) || shelf.all.some(isTwin))) counts.known++;
    else if (here && covers(game, gameOf(here))) {
      await shelf.change(here.id, (copy) => ({
        ...copy,
        ...times,
        base: shapeOf(game),
        steps: [],
      }));
      counts.updated++;
    } else {
      await shelve(here ? { ...game, id: newGameId() } : game, {}, times);
      counts[here ? "differing" : "added"]++;
    }
  }
  return [
    ngettext("{count} game added.", "{count} games added.", counts.added),
    counts.updated && _("Brought up to date: {count}.", { count: counts.updated }),
    counts.known && _("Already here: {count}.", { count: counts.known }),
    counts.differing &&
      _("Different from the one here, so both are kept: {count}.", { count: counts.differing }),
  ]
    .filter(Boolean)
    .join(" ");
}
