// What the big screen sends (scenes/phones/sheets.py) and takes (game/phones/requests.py).

type Item = { key: string; name: string; rule: string; note: string; picture: string };
type Choice = { picks: string[]; step: string; refusal: string; confirm: string };

type Door = { type: "door"; people: Item[]; faces: Item[]; notice: string };
type Bench = { type: "bench"; me: Item | null; line: string };
type Hand = {
  type: "hand";
  at: string;
  me: Item;
  heading: string;
  seats: Item[];
  actor: string;
  line: string;
  second_line: string;
  my_turn: boolean;
  hand: Item[];
  rows: { title: string; items: Item[] }[];
  buttons: Item[];
  die: Item | null;
  choices: Choice[];
  advised: string[];
  can_hint: boolean;
  can_undo: boolean;
  can_wait: boolean;
  rules: string;
};
type Sheet = Door | Bench | Hand;

type Asking =
  | { type: "join"; code: string }
  | { type: "pick"; key: string }
  | { type: "make"; name: string; face: string }
  | { type: "move"; step: string; at: string }
  | { type: "undo" | "hint" | "wait"; at: string };

type PageWords = Record<string, string>;
