// A tap or a flick up plays a thing, and a long press reads it.

const LONG_PRESS = 450;
const SLIP = 12;
const FLICK = 40;

/**
 * @param {HTMLElement} element
 * @param {{ play: () => void, read: () => void, flicks: boolean }} uses
 */
export function handle(element, { play, read, flicks }) {
  /** @type {{ x: number, y: number } | undefined} */
  let start;
  let timer = 0;
  // The browser follows a press with a click, which must not count as a tap too.
  let used = false;

  const letGo = () => {
    clearTimeout(timer);
    start = undefined;
    element.style.removeProperty("--pull");
  };
  const readNow = () => {
    used = true;
    letGo();
    read();
  };

  element.addEventListener("pointerdown", (event) => {
    start = { x: event.clientX, y: event.clientY };
    used = false;
    timer = setTimeout(() => element.isConnected && readNow(), LONG_PRESS);
    if (flicks) element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointermove", (event) => {
    if (!start || Math.hypot(event.clientX - start.x, event.clientY - start.y) < SLIP) return;
    clearTimeout(timer);
    used = true;
    if (flicks) element.style.setProperty("--pull", `${Math.min(0, event.clientY - start.y)}px`);
  });
  element.addEventListener("pointerup", (event) => {
    const flicked = flicks && start && start.y - event.clientY > FLICK;
    letGo();
    if (flicked) play();
  });
  element.addEventListener("pointercancel", letGo);
  element.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    readNow();
  });
  // A click with no pointer behind it is a keyboard's or a screen reader's.
  element.addEventListener("click", (event) => (!used || event.detail === 0) && play());
}
