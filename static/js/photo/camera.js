// From the camera button to a filled draft. The photo stays in this page's memory, and no longer
// than its hands are being entered.
/** @import { OpenHand } from "../keypad/pad.js" */
/** @import { Hand, Reading } from "./read.js" */
import { areSameCards } from "../golf/hand/cards.js";
import { staticUrl } from "../lib/site.js";
import { h, redraw } from "../lib/view.js";
import { _, ngettext } from "../lib/words.js";
import { fitted, isBegun } from "../session/draft.js";
import { dialog } from "../ui/dialog.js";
import { adviceFor, cardsFrom } from "./findings.js";
import { LiveView } from "./live-view.js";

/** @type {() => Promise<typeof import("./read.js")>} */
const reader = () => import(staticUrl("js/photo/read.js"));

/** @typedef {Hand & {place?: string}} Offer Once offered, a hand stays with that place. */

/** @type {{table: string, hands: Offer[]}} The last photo's. */
let photo = { table: "", hands: [] };
/** The place that was last opened. */
let inView = "";
/** @type {{place: string, text: string} | null} */
let remark = null;
/** @type {LiveView | null} */
let live = null;
let [reopensForNextHand, isRefused, isEnlarged] = [false, false, false];

/** Open the live view. False where there can be none, so that the file input takes over. @type {(openHand: OpenHand) => boolean} */
function openLiveView(openHand) {
  reader().then(
    ({ warmUp }) => warmUp(),
    () => {},
  );
  if (isRefused || !navigator.mediaDevices?.getUserMedia) return false;
  const rules = openHand.rules();
  const view = new LiveView(openHand.place, {
    read: async (video) => unentered(openHand, await (await reader()).readPhoto(video, rules)),
    describe: (reading) => adviceFor(reading, rules),
    onRead(reading) {
      live = null;
      take(openHand, reading);
    },
    onRefused: () => ([isRefused, reopensForNextHand] = [true, false]),
  });
  [live, reopensForNextHand, remark] = [view, true, null];
  return true;
}

/** @type {(openHand: OpenHand, file: Blob) => Promise<void>} */
async function readFile(openHand, file) {
  const tell = (/** @type {string} */ text) => (remark = { place: openHand.place, text });
  [live, reopensForNextHand] = [null, false];
  tell(_("Reading the photo…"));
  redraw();
  try {
    const all = await (await reader()).readPhoto(file, openHand.rules());
    // Someone who takes a photo of one hand means that hand, even if it is already in.
    const reading = all.hands.length > 1 ? unentered(openHand, all) : all;
    if (inView !== openHand.place || !document.getElementById("grid")) remark = null;
    else if (reading.hands.length) take(openHand, reading);
    else tell(adviceFor(reading, openHand.rules()));
  } catch (error) {
    const isUnreadable = error instanceof Error && error.name === "NotAPicture";
    tell(
      isUnreadable
        ? _("This file is not a picture that can be read.")
        : _("The photo reader could not start. Use the keys."),
    );
  }
}

/** A hand has opened. An empty grid is offered the photo's next hand, or the live view again. @type {(openHand: OpenHand, mayLook: boolean) => void} */
export function arrive(openHand, mayLook) {
  const draft = openHand.draft();
  inView = openHand.place;
  if (draft.mode !== "cards" || draft.over || isBegun(draft)) return;
  [remark, live] = [null, null];
  if (photo.table !== openHand.table) photo = { table: "", hands: [] };
  if (!offer(openHand, handAt(openHand) ?? nextFor(openHand)) && reopensForNextHand && mayLook)
    openLiveView(openHand);
}

/** Give the photo's hand to another place, or with none to the next. False if the open hand's draft is from no photo. @type {(openHand: OpenHand, place: string) => boolean} */
export function reassign(openHand, place) {
  const hand = handAt(openHand);
  if (hand) hand.place = place;
  return Boolean(hand);
}

/** What the pad shows of the photo. @param {OpenHand} openHand */
export function partsFor(openHand) {
  const { cards, unsure = [] } = openHand.draft();
  const hand = cards.some(Boolean) ? handAt(openHand) : undefined;
  const [number, count] = [photo.hands.findIndex((one) => one === hand) + 1, photo.hands.length];
  const skip = h(
    "button.link#skip-hand",
    { type: "button", onclick: () => offer(openHand, nextFor(openHand)) },
    _("Hand {number} of {count} · Skip", { number, count }),
  );
  const doubts = ngettext("Check the card marked “?”", "Check the cards marked “?”", unsure.length);
  const after = (/** @type {Element} */ frame) =>
    frame.contains(hand?.picture ?? null) || frame.replaceChildren(hand?.picture ?? "");
  const enlarge = () => (isEnlarged = !isEnlarged);
  return {
    button: cameraButton(openHand),
    notes: [
      remark?.place === openHand.place && h("b.alert#photo-note", { role: "status" }, remark.text),
      unsure.length > 0 && h("b.alert", doubts),
      hand &&
        count > 1 &&
        (nextFor(openHand) ? skip : _("Hand {number} of {count}", { number, count })),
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
    dialog: live?.place === openHand.place && liveDialog(live),
  };
}

/** @param {OpenHand} openHand */
function cameraButton(openHand) {
  const onclick = () => openLiveView(openHand) || document.getElementById("photo")?.click();
  /** @param {{target: HTMLInputElement}} event */
  const onchange = async ({ target }) => {
    const [file] = target.files ?? [];
    target.value = "";
    if (file) await readFile(openHand, file);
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
    [live, reopensForNextHand] = [null, false];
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

/** The camera may still be on a hand that was just saved. @type {(openHand: OpenHand, reading: Reading) => Reading} */
function unentered(openHand, reading) {
  const hands = reading.hands.filter((hand) => !isIn(openHand, hand));
  return { ...reading, hands, advice: reading.hands.length ? null : reading.advice };
}

/** A card or two may have been misread, or corrected. @type {(openHand: OpenHand, hand: Hand) => boolean} */
function isIn(openHand, hand) {
  const { cards } = cardsFrom(hand, openHand.rules());
  const differing = (/** @type {unknown[]} */ other) =>
    cards.filter((card, cell) => card !== other[cell]);
  return openHand
    .others()
    .some((other) => areSameCards(cards, other) || differing(other).length <= cards.length / 4);
}

/** @type {(openHand: OpenHand) => Offer | undefined} */
const handAt = (openHand) => photo.hands.find((hand) => hand.place === openHand.place);

/** @type {(openHand: OpenHand) => Offer | undefined} */
const nextFor = (openHand) => photo.hands.find((hand) => !hand.place && !isIn(openHand, hand));

/** @type {(openHand: OpenHand, reading: Reading) => void} */
function take(openHand, { hands }) {
  [photo, remark] = [{ table: openHand.table, hands }, null];
  offer(openHand, hands[0]);
}

/** @type {(openHand: OpenHand, hand: Offer | undefined) => boolean} */
function offer(openHand, hand) {
  if (!hand) return false;
  const { cards, unsure } = cardsFrom(hand, openHand.rules());
  Object.assign(handAt(openHand) ?? {}, { place: "skipped" });
  [hand.place, isEnlarged] = [openHand.place, false];
  openHand.edit({
    ...openHand.draft(),
    ...fitted(openHand.rules(), cards, unsure),
    adjusting: false,
  });
  return true;
}
