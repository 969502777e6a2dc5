// The connection to the big screen: one waiting poll, and requests that are safe to repeat.

import { find } from "./dom.js";

const LONGEST_POLL = 8000;
const LONGEST_REQUEST = 3000;
const PAUSE = 700;
const TRIES = 4;
const UNAUTHORIZED = 401;

/** @type {AbortController | undefined} */
let waiting;

// iOS drops a connection without a word when the phone is locked.
document.addEventListener("visibilitychange", () => waiting?.abort());
addEventListener("online", () => waiting?.abort());

/** @param {number} milliseconds */
function pause(milliseconds) {
  return new Promise((resume) => setTimeout(resume, milliseconds));
}

/**
 * @param {string} address
 * @param {number} milliseconds
 * @param {RequestInit} options
 */
async function fetchWithin(address, milliseconds, options = {}, control = new AbortController()) {
  const timer = setTimeout(() => control.abort(), milliseconds);
  try {
    const response = await fetch(address, { ...options, signal: control.signal });
    return { status: response.status, text: await response.text() };
  } catch {
    return { status: 0, text: "" };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Gives the status, or 0 if the big screen never answered.
 * @param {Asking} request
 */
export async function send(request) {
  const options = { method: "POST", body: JSON.stringify(request) };
  for (let tried = 0; tried < TRIES; tried++) {
    const { status } = await fetchWithin("/request", LONGEST_REQUEST, options);
    if (status) return status;
    await pause(PAUSE);
  }
  return 0;
}

/**
 * Keeps trying until it has the JSON.
 * @param {string} address
 */
export async function load(address) {
  for (;;) {
    const { status, text } = await fetchWithin(address, LONGEST_REQUEST);
    if (status === 200) return JSON.parse(text);
    await pause(PAUSE);
  }
}

/**
 * Hands on every new sheet, and returns when the big screen no longer knows this phone.
 * @param {(sheet: Sheet) => void} draw
 */
export async function listen(draw) {
  let known = 0;
  let failures = 0;
  for (;;) {
    waiting = new AbortController();
    const { status, text } = await fetchWithin(`/sheet/${known}`, LONGEST_POLL, {}, waiting);
    failures = status ? 0 : failures + 1;
    find("#offline").hidden = failures < 2;
    if (status === UNAUTHORIZED) return;
    if (status === 200) {
      const { version, sheet } = JSON.parse(text);
      known = version;
      draw(sheet);
    } else if (status !== 204) {
      // Drawn afresh once it is back, since pictures and taps may have been lost meanwhile.
      known = 0;
      if (failures !== 1) await pause(PAUSE);
    }
  }
}
