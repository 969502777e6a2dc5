// The page at a table: the open cards, one sentence, the buttons and the hand.

import { announce, button, make, picture, popUp, show } from "./dom.js";
import { load, send } from "./line.js";
import { follow } from "./picks.js";
import { handle } from "./touch.js";

const MOST_IN_A_FAN = 7;
const BUZZ = [120, 60, 120];
const SECOND_TAP = 350;

/** @type {Hand | undefined} */
let sheet;
/** @type {PageWords} */
let words;
/** @type {string[]} The half-made choice. */
let picks = [];
let refusal = "";
let sent = false;
let sentAt = -Infinity;

/**
 * @param {Hand} next
 * @param {PageWords} pageWords
 */
export function drawHand(next, pageWords) {
  const moved = next.at !== sheet?.at;
  const called = next.my_turn && (moved || !sheet?.my_turn);
  if (moved || sent || !next.my_turn) picks = [];
  [sheet, words, refusal, sent] = [next, pageWords, "", false];
  draw(next);
  if (called) {
    if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(BUZZ);
    showOpenThings();
  }
}

function showOpenThings() {
  document.querySelector(".rows .open")?.scrollIntoView({ block: "nearest" });
}

/** @param {Hand} hand */
function draw(hand) {
  const whole = picks.length > 0 ? follow(hand.choices, picks).whole : undefined;
  const question = sent ? "" : whole?.confirm;
  const half = picks.length > 0 && !whole;
  const line = refusal || question || (half && hand.second_line) || hand.line;
  const turn = hand.my_turn && !sent;
  const rows = hand.rows.map((row) =>
    make("section", "", make("h2", "", row.title), make("div", "row", ...things(hand, row.items))),
  );
  show(
    turn ? "table turn" : "table",
    header(hand, turn),
    make("div", "rows", make("p", "heading", hand.heading), seats(hand), ...rows),
    make(
      "div",
      "near",
      make("p", refusal ? "line refused" : "line", line),
      make("div", "buttons", ...buttons(hand, question ? whole : undefined)),
      fans(hand),
    ),
  );
  announce(turn && line === hand.line ? `${words.yourTurn} ${line}` : line);
}

/**
 * @param {Hand} hand
 * @param {boolean} turn
 */
function header(hand, turn) {
  /** @type {(name: string, enabled: boolean, press: () => unknown) => HTMLElement} */
  const tool = (name, enabled, press) => {
    const element = Object.assign(button("tool", "", press), { id: name, disabled: !enabled });
    element.append(Object.assign(make("img", ""), { src: `/${name}.svg`, alt: words[name] }));
    return element;
  };
  return make(
    "header",
    "",
    picture(hand.me),
    make("h1", "", turn ? words.yourTurn : hand.me.name),
    tool("undo", hand.can_undo, () => send({ type: "undo", at: hand.at })),
    tool("hint", hand.can_hint, () => send({ type: "hint", at: hand.at })),
    tool("rules", true, () => showRules(hand)),
  );
}

/** @param {Hand} hand */
async function showRules(hand) {
  /** @type {[string, string][]} */
  const rules = await load(hand.rules);
  const parts = rules.flatMap(([head, text]) => [make("h2", "", head), make("p", "", text)]);
  popUp(words, make("p", "", words.read), ...parts);
}

/** @param {Hand} hand */
function seats(hand) {
  const chips = hand.seats.map((seat) => {
    const parts = [picture(seat), make("bdi", "", seat.name), make("b", "", seat.note)];
    return make("li", seat.key === hand.actor ? "acting" : "", ...parts);
  });
  return make("ul", "seats", ...chips);
}

/**
 * @param {Hand} hand
 * @param {Choice | undefined} unconfirmed
 */
function buttons(hand, unconfirmed) {
  if (sent) return [];
  const back = button("plain", words.back, () => choose(hand, []));
  if (unconfirmed) return [back, button("primary", words.confirm, () => move(hand, unconfirmed))];
  if (picks.length > 0) return [back];
  const offered = hand.buttons.map((item) => {
    const look = hand.advised[0] === item.key ? "primary advised" : "primary";
    const press = button(`${look} open`, item.name, () => tap(hand, item.key));
    press.append(make("small", "", item.rule));
    return press;
  });
  const wait = button("plain", words.wait, () => send({ type: "wait", at: hand.at }));
  return [hand.die && die(hand, hand.die), ...offered, hand.can_wait && wait];
}

/**
 * @param {Hand} hand
 * @param {Item} item
 */
function die(hand, item) {
  const pips = make("span", "pips", ...Array.from({ length: 5 }, () => make("i", "")));
  const words = make("span", "", item.name, make("small", "", item.rule));
  const element = make("button", "die open", pips, words);
  element.classList.toggle("advised", hand.advised[0] === item.key);
  const roll = () => tap(hand, item.key);
  handle(element, { play: roll, read: roll, flicks: true });
  return element;
}

/** @param {Hand} hand */
function fans(hand) {
  const cards = things(hand, hand.hand, true);
  const half = cards.length > MOST_IN_A_FAN ? Math.ceil(cards.length / 2) : cards.length;
  const rows = [cards.slice(0, half), cards.slice(half)].filter((fan) => fan.length > 0);
  const fanned = rows.map((fan) => {
    fan.forEach((card, index) => card.style.setProperty("--off", `${index - (fan.length - 1) / 2}`));
    return make("div", "fan", ...fan);
  });
  const element = make("div", rows.length > 1 ? "hand two" : "hand", ...fanned);
  element.setAttribute("role", "group");
  element.setAttribute("aria-label", words.hand);
  return element;
}

/**
 * @param {Hand} hand
 * @param {Item[]} items
 */
function things(hand, items, flicks = false) {
  return items.map((item) => {
    const { open, refusal } = follow(hand.choices, [...picks, item.key]);
    const picked = picks.includes(item.key);
    const face = item.picture ? picture(item) : make("span", "card empty", item.name);
    const element = make("button", "thing", face, item.note && make("span", "note", item.note));
    element.id = `thing-${item.key.replaceAll(" ", "-")}`;
    element.classList.toggle("open", open && !sent);
    element.classList.toggle("shut", Boolean(refusal));
    element.classList.toggle("picked", picked);
    element.classList.toggle("advised", hand.advised[picks.length] === item.key);
    const note = item.note.includes(item.name) ? item.note : `${item.name} ${item.note}`;
    element.setAttribute("aria-label", note.trim());
    element.setAttribute("aria-description", refusal || item.rule);
    if (picked) element.setAttribute("aria-pressed", "true");
    const read = () =>
      popUp(words, Boolean(item.picture) && picture(item), make("h2", "", item.name), make("p", "", item.rule));
    const playable = open || refusal || picked || (flicks && picks.length > 0);
    handle(element, { play: playable ? () => tap(hand, item.key) : read, read, flicks });
    return element;
  });
}

/**
 * @param {Hand} hand
 * @param {string} key
 */
function tap(hand, key) {
  // The second half of a double tap would land on whatever has come into its place.
  if (sent || performance.now() - sentAt < SECOND_TAP) return;
  if (picks.includes(key)) return choose(hand, picks.slice(0, picks.indexOf(key)));
  const further = follow(hand.choices, [...picks, key]);
  const wanted = further.open || further.refusal ? [...picks, key] : [key];
  const { open, whole, refusal: why } = follow(hand.choices, wanted);
  if (whole && !whole.confirm) return move(hand, whole);
  choose(hand, open ? wanted : picks, why);
}

/**
 * @param {Hand} hand
 * @param {string[]} chosen
 */
function choose(hand, chosen, why = "") {
  [picks, refusal] = [chosen, why];
  draw(hand);
  showOpenThings();
}

/**
 * @param {Hand} hand
 * @param {Choice} choice
 */
async function move(hand, choice) {
  [picks, refusal, sent, sentAt] = [choice.picks, "", true, performance.now()];
  draw(hand);
  const status = await send({ type: "move", step: choice.step, at: hand.at });
  if (status !== 204 && sheet === hand) {
    sent = false;
    choose(hand, [], words.offline);
  }
}
