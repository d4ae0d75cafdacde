// From the camera button to a filled draft. The photo stays in this page's memory, and no longer
// than its hands are being entered.
/** @import { Desk } from "../keypad/pad.js" */
/** @import { Hand, Reading } from "./read.js" */
import { areSameCards } from "../golf/hand/cards.js";
import { staticUrl } from "../lib/site.js";
import { h, redraw } from "../lib/view.js";
import { _, ngettext } from "../lib/words.js";
import { fitted } from "../session/draft.js";
import { dialog } from "../ui/dialog.js";
import { adviceFor, cardsFrom } from "./findings.js";
import { LiveView } from "./live-view.js";

/** @type {() => Promise<typeof import("./read.js")>} */
const reader = () => import(staticUrl("js/photo/read.js"));

/** @typedef {Hand & {place?: string}} Offer Once offered, a hand stays with that place. */

/** @type {{table: string, hands: Offer[]}} The last photo's. */
let photo = { table: "", hands: [] };
/** The place whose grid was last drawn. */
let inView = "";
/** @type {{place: string, text: string} | null} */
let remark = null;
/** @type {LiveView | null} */
let live = null;
let [staysTheWayIn, isRefused, isEnlarged] = [false, false, false];

/** Open the live view. False where there can be none, so that the file input takes over. @type {(desk: Desk) => boolean} */
function open(desk) {
  reader().then(
    ({ warmUp }) => warmUp(),
    () => {},
  );
  if (isRefused || !navigator.mediaDevices?.getUserMedia) return false;
  const rules = desk.rules();
  const view = new LiveView(desk.place, {
    read: async (video) => unentered(desk, await (await reader()).readPhoto(video, rules)),
    describe: (reading) => adviceFor(reading, rules),
    onRead(reading) {
      live = null;
      take(desk, reading);
    },
    onRefused: () => ([isRefused, staysTheWayIn] = [true, false]),
  });
  [live, staysTheWayIn, remark] = [view, true, null];
  return true;
}

/** @type {(desk: Desk, file: Blob) => Promise<void>} */
async function readFile(desk, file) {
  const tell = (/** @type {string} */ text) => (remark = { place: desk.place, text });
  [live, staysTheWayIn] = [null, false];
  tell(_("Reading the photo…"));
  redraw();
  try {
    const all = await (await reader()).readPhoto(file, desk.rules());
    // Someone who takes a photo of one hand means that hand, even if it is already in.
    const reading = all.hands.length > 1 ? unentered(desk, all) : all;
    if (inView !== desk.place || !document.getElementById("grid")) remark = null;
    else if (reading.hands.length) take(desk, reading);
    else tell(adviceFor(reading, desk.rules()));
  } catch (error) {
    const isUnreadable = error instanceof Error && error.name === "NotAPicture";
    tell(
      isUnreadable
        ? _("This file is not a picture that can be read.")
        : _("The photo reader could not start. Use the keys."),
    );
  }
}

/** An empty grid has opened: offer the photo's next hand, or the live view again. @type {(desk: Desk, mayLook: boolean) => void} */
export function arrive(desk, mayLook) {
  [remark, live] = [null, null];
  if (photo.table !== desk.table) photo = { table: "", hands: [] };
  if (!offer(desk, handAt(desk) ?? nextFor(desk)) && staysTheWayIn && mayLook) open(desk);
}

/** Give the photo's hand to another place, or with none to the next. False if the desk's draft is from no photo. @type {(desk: Desk, place: string) => boolean} */
export function handOver(desk, place) {
  const hand = handAt(desk);
  if (hand) hand.place = place;
  return Boolean(hand);
}

/** What the pad shows of the photo. @param {Desk} desk */
export function partsFor(desk) {
  const { cards, unsure = [] } = desk.draft();
  inView = desk.place;
  const hand = cards.some(Boolean) ? handAt(desk) : undefined;
  const [number, count] = [photo.hands.findIndex((one) => one === hand) + 1, photo.hands.length];
  const skip = h(
    "button.link#skip-hand",
    { type: "button", onclick: () => offer(desk, nextFor(desk)) },
    _("Hand {number} of {count} · Skip", { number, count }),
  );
  const doubts = ngettext("Check the card marked “?”", "Check the cards marked “?”", unsure.length);
  const after = (/** @type {Element} */ frame) =>
    frame.contains(hand?.picture ?? null) || frame.replaceChildren(hand?.picture ?? "");
  const enlarge = () => (isEnlarged = !isEnlarged);
  return {
    button: cameraButton(desk),
    notes: [
      remark?.place === desk.place && h("b.alert#photo-note", { role: "status" }, remark.text),
      unsure.length > 0 && h("b.alert", doubts),
      hand &&
        count > 1 &&
        (nextFor(desk) ? skip : _("Hand {number} of {count}", { number, count })),
    ],
    picture:
      hand &&
      h("button#picture", {
        type: "button",
        class: isEnlarged && "enlarged",
        "aria-label": _("The photo"),
        "aria-pressed": isEnlarged,
        onclick: enlarge,
        after,
      }),
    dialog: live?.place === desk.place && liveDialog(live),
  };
}

/** @param {Desk} desk */
function cameraButton(desk) {
  const onclick = () => open(desk) || document.getElementById("photo")?.click();
  /** @param {{target: HTMLInputElement}} event */
  const onchange = async ({ target }) => {
    const [file] = target.files ?? [];
    target.value = "";
    if (file) await readFile(desk, file);
  };
  return [
    h("input#photo", {
      type: "file",
      accept: "image/*",
      capture: "environment",
      hidden: true,
      onchange,
    }),
    h(
      "button#camera",
      { type: "button", onclick, "aria-label": _("Read the cards from a photo") },
      h(
        "svg",
        { viewBox: "0 0 24 24", "aria-hidden": true },
        h("path", { d: "M3 7h4l2-3h6l2 3h4v13H3zM8 13a4 4 0 1 0 8 0a4 4 0 1 0-8 0" }),
      ),
    ),
  ];
}

/** @param {LiveView} view */
function liveDialog(view) {
  function close() {
    view.stop();
    [live, staysTheWayIn] = [null, false];
  }
  function chooseFile() {
    close();
    redraw();
    document.getElementById("photo")?.click();
  }
  return dialog(
    "live",
    _("Point at the cards"),
    close,
    !isRefused &&
      h("video", {
        playsinline: true,
        muted: true,
        after: (/** @type {any} */ video) => view.show(video),
      }),
    h(
      "p#advice",
      { role: "status" },
      isRefused ? _("The live view is not allowed here. Take a photo instead.") : view.advice,
    ),
    h(
      ".pair",
      h(
        "button#take-photo",
        { type: "button", class: isRefused && "main", onclick: chooseFile },
        _("Take a photo"),
      ),
      h("button#use-keys", { type: "button", onclick: close }, _("Use the keys")),
    ),
  );
}

/** The camera may still be on a hand that was just saved. @type {(desk: Desk, reading: Reading) => Reading} */
function unentered(desk, reading) {
  const hands = reading.hands.filter((hand) => !isIn(desk, hand));
  return { ...reading, hands, advice: reading.hands.length ? null : reading.advice };
}

/** A card or two may have been misread, or corrected. @type {(desk: Desk, hand: Hand) => boolean} */
function isIn(desk, hand) {
  const { cards } = cardsFrom(hand, desk.rules());
  const differing = (/** @type {unknown[]} */ other) =>
    cards.filter((card, cell) => card !== other[cell]);
  return desk
    .others()
    .some((other) => areSameCards(cards, other) || differing(other).length <= cards.length / 4);
}

/** @type {(desk: Desk) => Offer | undefined} */
const handAt = (desk) => photo.hands.find((hand) => hand.place === desk.place);

/** @type {(desk: Desk) => Offer | undefined} */
const nextFor = (desk) => photo.hands.find((hand) => !hand.place && !isIn(desk, hand));

/** @type {(desk: Desk, reading: Reading) => void} */
function take(desk, { hands }) {
  [photo, remark] = [{ table: desk.table, hands }, null];
  offer(desk, hands[0]);
}

/** @type {(desk: Desk, hand: Offer | undefined) => boolean} */
function offer(desk, hand) {
  if (!hand) return false;
  const { cards, unsure } = cardsFrom(hand, desk.rules());
  Object.assign(handAt(desk) ?? {}, { place: "skipped" });
  [hand.place, isEnlarged] = [desk.place, false];
  desk.edit({ ...desk.draft(), ...fitted(desk.rules(), cards, unsure), adjusting: false });
  return true;
}
