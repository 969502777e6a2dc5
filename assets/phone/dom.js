// Builds elements. Text only ever goes in as text.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string | false | null)[]} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children.flatMap((child) => (child ? [child] : [])));
  return element;
}

/**
 * @param {string} className
 * @param {string} label
 * @param {() => unknown} press
 */
export function button(className, label, press) {
  const element = make("button", className, label);
  element.type = "button";
  element.addEventListener("click", press);
  return element;
}

/** @param {Item} item */
export function picture(item) {
  const image = make("img", item.picture.endsWith(".jpeg") ? "card" : "figure");
  Object.assign(image, { src: item.picture, alt: "", draggable: false });
  return image;
}

/** @param {string} selector */
export function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/**
 * Replaces the page, and keeps the focus and the scrolling where they were.
 * @param {string} className
 * @param {(Node | false | null)[]} parts
 */
export function show(className, ...parts) {
  const main = find("main");
  const focused = document.activeElement?.id;
  const scrolled = main.querySelector(".rows")?.scrollTop ?? 0;
  main.className = className;
  main.replaceChildren(...parts.flatMap((part) => (part ? [part] : [])));
  main.querySelector(".rows")?.scrollTo(0, scrolled);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/**
 * Tells a screen reader.
 * @param {string} sentence
 */
export function announce(sentence) {
  if (find("#spoken").textContent !== sentence) find("#spoken").textContent = sentence;
}

/**
 * @param {PageWords} words
 * @param {(Node | false)[]} parts
 */
export function popUp(words, ...parts) {
  const dialog = /** @type {HTMLDialogElement} */ (find("dialog"));
  const close = make("button", "primary", words.close);
  // The finger that is still down from a long press must not close it again.
  let touched = false;
  close.addEventListener("pointerdown", () => (touched = true));
  close.addEventListener("click", (event) => (touched || event.detail === 0) && dialog.close());
  dialog.replaceChildren(make("div", "page", ...parts), close);
  if (!dialog.open) dialog.showModal();
}
