// The pages before a game: the code, who you are, and the wait.

import { announce, button, make, picture, show } from "./dom.js";
import { send } from "./line.js";

const LONGEST_NAME = 20;

/** What has been typed and chosen, which a new sheet must not take away. */
const draft = { name: "", face: "" };

/**
 * @param {string} id
 * @param {string} label
 */
function textBox(id, label) {
  const input = make("input", "");
  Object.assign(input, { id, autocomplete: "off", spellcheck: false, required: true });
  return { input, labelled: make("label", "", label, input) };
}

/**
 * @param {() => unknown} submit
 * @param {(Node | string | false)[]} parts
 */
function form(submit, ...parts) {
  const element = make("form", "", ...parts);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  return element;
}

/**
 * @param {PageWords} words
 * @param {string} reason Why the last try failed.
 * @returns {Promise<string>}
 */
export function askForCode(words, reason) {
  const { input, labelled } = textBox("code", words.code);
  Object.assign(input, { autocapitalize: "characters", maxLength: 12 });
  announce(reason || words.askCode);
  return new Promise((typed) => {
    const notice = reason && make("p", "notice", reason);
    const go = make("button", "primary", words.join);
    show("door", make("h1", "", words.askCode), form(() => typed(input.value), labelled, notice, go));
  });
}

/**
 * @param {Door} door
 * @param {PageWords} words
 */
export function drawDoor(door, words) {
  const people = door.people.map((person) => {
    const pick = button("person", person.name, () => send({ type: "pick", key: person.key }));
    pick.prepend(picture(person));
    return pick;
  });
  const known = [make("h1", "", words.whoAreYou), make("div", "people", ...people)];
  show("door", ...known, door.faces.length > 0 && newPerson(door, words));
  announce(door.notice || words.whoAreYou);
}

/**
 * @param {Door} door
 * @param {PageWords} words
 */
function newPerson(door, words) {
  const { input, labelled } = textBox("name", words.yourName);
  Object.assign(input, { value: draft.name, maxLength: LONGEST_NAME });
  input.addEventListener("input", () => (draft.name = input.value));
  draft.face ||= door.faces[0].key;
  const faces = door.faces.map((face, index) => {
    const choose = button("face", "", () => {
      draft.face = face.key;
      drawDoor(door, words);
    });
    choose.id = `face-${index}`;
    choose.setAttribute("aria-label", face.name);
    choose.setAttribute("aria-pressed", `${face.key === draft.face}`);
    choose.append(picture(face));
    return choose;
  });
  return form(
    () => send({ type: "make", ...draft }),
    make("h2", "", words.newPerson),
    labelled,
    make("div", "faces", ...faces),
    door.notice && make("p", "notice", door.notice),
    make("button", "primary", words.sitDown),
  );
}

/** @param {Bench} bench */
export function drawBench(bench) {
  show("bench", bench.me && picture(bench.me), make("h1", "", bench.line));
  announce(bench.line);
}
