// This page's shelf and courier, and the loop that keeps them in step with the server.
import { isPocket, root } from "../lib/site.js";
import { redraw, redrawSoon } from "../lib/view.js";
import { askerFor } from "./ask.js";
import { Courier, nextToSend } from "./courier.js";
import { saveLeftNotes } from "./notes.js";
import { Shelf } from "./shelf.js";

const [POLL_MS, MEND_MS] = [1000, 2000];
const name = `golf-games:${root}`;
export const shelf = new Shelf(name);
export const courier = new Courier(shelf, askerFor(root));

/** What the open screen fetches each second, once everything is sent. */
let poll = async () => {};
let sendTheRest = async () => {};
let [isRunning, isAgain, timer] = [false, false, 0];
/** A request made outside this loop may be the first to fail. */
let shownTrouble = courier.trouble;

/** @type {(work?: () => Promise<any>) => void} */
export function pollWith(work = async () => {}) {
  poll = work;
  wake();
}

/** For what the server can only take once it has the games. @type {(work: () => Promise<void>) => void} */
export function sendAfterGames(work) {
  sendTheRest = work;
}

/** Send and fetch now. */
export async function wake() {
  isAgain = true;
  if (isRunning || isPocket) return;
  isRunning = true;
  clearTimeout(timer);
  try {
    while (isAgain) {
      isAgain = false;
      if (await courier.sendAll()) await sendTheRest().then(() => poll());
      if (shownTrouble !== courier.trouble) redraw();
      shownTrouble = courier.trouble;
    }
  } finally {
    isRunning = false;
    if (!document.hidden || shelf.all.some(nextToSend)) timer = setTimeout(wake, POLL_MS);
  }
}

export async function startSyncing() {
  const reload = () => shelf.load().then(redraw);
  const tabs = new BroadcastChannel(name);
  tabs.onmessage = reload;
  shelf.onChange = () => {
    tabs.postMessage("changed");
    redrawSoon();
  };
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  addEventListener("pageshow", (event) => event.persisted && reload().then(wake));
  addEventListener("beforeunload", (event) => isAtRisk() && event.preventDefault());
  setInterval(mend, MEND_MS);
  await shelf.load();
  await saveLeftNotes(shelf);
}

/** Storage that failed may work again. */
async function mend() {
  if (!shelf.isUnread && !shelf.unkept.size) return;
  await shelf.mend();
  redrawSoon();
}

/** Whether closing the page would lose something. */
export const isAtRisk = () =>
  shelf.all.some(
    (copy) =>
      shelf.unkept.has(copy.id) &&
      (copy.key ? copy.unsent.length : copy.changedAt > (copy.exportedAt ?? 0)),
  );
