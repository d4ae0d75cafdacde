// The board that only shows.
import { Live } from "./live.js";
import { keepScreenAwake } from "./wake-lock.js";

const live = new Live();
await live.start(async () => {
  keepScreenAwake(!live.game.finished);
  if (document.hidden) return;
  const shown = live.board;
  await live.poll();
  if (live.board !== shown) live.draw();
});
live.draw();
live.wake();
