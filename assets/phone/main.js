// Joins the table, and draws each sheet that it sends.

import { find } from "./dom.js";
import { askForCode, drawBench, drawDoor } from "./door.js";
import { listen, load, send } from "./line.js";
import { drawHand } from "./table.js";

/** @type {PageWords} */
const words = await load("/words");
document.documentElement.lang = words.language;
find("#offline").textContent = words.offline;

/** @param {Sheet} sheet */
function draw(sheet) {
  if (sheet.type === "door") drawDoor(sheet, words);
  else if (sheet.type === "bench") drawBench(sheet);
  else drawHand(sheet, words);
}

/**
 * Gives the reason if it did not work.
 * @param {string} code
 */
async function join(code) {
  /** @type {Record<number, string>} */
  const reasons = { 204: "", 403: words.wrongCode, 409: words.full, 429: words.tooManyTries };
  return reasons[await send({ type: "join", code })] ?? words.offline;
}

// A second scan changes only the address's end, which loads nothing by itself.
addEventListener("hashchange", () => location.reload());

const scanned = location.hash.slice(1);
let reason = scanned ? await join(scanned) : "";
for (;;) {
  if (!reason) await listen(draw);
  reason = await join(await askForCode(words, reason));
}
