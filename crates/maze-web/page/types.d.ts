// What the Rust side hands to the page. src/answers.rs and maze-render's animation/board.rs make it.

/** The text of each control, by its name. Those of the engine are named as the command's options. */
type Settings = Record<string, string>;

interface Named {
  name: string;
  title: string;
  idea: string;
}

interface Control extends Named {
  /** The id of the element that holds it. */
  group: string;
  kind: "text" | "lines" | "share" | "menu" | "buttons" | "switch";
  /** A switch sets its first choice. */
  choices: Named[];
  placeholder: string;
}

interface Catalogue {
  has_engine: boolean;
  generators: Named[];
  controls: Control[];
  defaults: Settings;
  glossary: Named[];
  /** What made a recorded page. */
  command: string;
}

interface Plan {
  about: string;
  generators: Named[];
  notes: string[];
  /** The controls that do not apply to these mazes. */
  idle: string[];
}

/** An SVG path, which is filled unless it has a width. */
interface Layer {
  colour: string;
  path: string;
  width: number;
}

/** An entry in a key. With a path it is a symbol, in a box from -10 to 10. */
interface Sign {
  name: string;
  meaning: string;
  colours: string[];
  path: string;
}

/** A grid's drawing. */
interface Board {
  width: number;
  height: number;
  is_round: boolean;
  cells: string[];
  walls: string[];
  /** What stands for each wall that is stairs, while it is open. */
  stairs: [number, Layer[]][];
  labels: { text: string; x: number; y: number; size: number }[];
  inks: Sign[];
  wall_colour: string;
  refused_colour: string;
}

/** A finished maze on a board. */
interface Outline {
  border: string;
  passages: number[];
  marks: Layer[];
  route: Layer[];
  /** Each cell's colour by its distance, or nothing. */
  shades: string[];
  signs: Sign[];
  route_sign: Sign;
  shade_sign: Sign;
}

interface Reel {
  turns: number;
  steps: string[];
  /** A change is a cell or wall times `kinds`, plus an ink, or a wall's state after the inks. */
  frames: number[][];
  kinds: number;
  /** For each frame, a bit for each step that ran. */
  running: number[];
  legend: number[];
}

interface Runner extends Named {
  reel: Reel;
  result: string;
  /** Shown when it has finished, and when all have. */
  place: string;
  honour: string;
}

interface Film {
  maze: Outline;
  runners: Runner[];
}

/** A file has its content as text, or else in the bytes that come with the answer. */
interface Made {
  name: string;
  type: string;
  text: string | null;
  bytes?: Uint8Array<ArrayBuffer>;
  command: string;
  caption: string;
  signs: Sign[];
}

interface Table {
  caption: string;
  rows: string[][];
}

interface Chart {
  caption: string;
  note: string;
  x_axis: string;
  y_axis: string;
  series: { name: string; points: [number, number][] }[];
}

interface Walk {
  maze: Outline;
  player: Layer[];
  inks: number[];
  unseen: number[];
  signs: Sign[];
  status: string;
  is_won: boolean;
}

interface Opened {
  picture: Made | null;
  bytes?: Uint8Array<ArrayBuffer>;
  verdict: string;
  findings: [string, string][];
}

interface Answers {
  plan: Plan;
  picture: Made;
  save: Made;
  measures: Table;
  survey: { tables: Table[]; charts: Chart[] };
  board: Board;
  carving: Film;
  race: Film;
  walk: Walk;
  open: Opened;
}

type Ask = <J extends keyof Answers>(
  job: J,
  settings: Settings,
  file?: Uint8Array,
) => Promise<Answers[J]>;

/** What a view has put on the stage. */
interface Shown {
  /** Follows the settings that need no new answer. */
  update?: () => void;
  /** Tells whether it had a use for the key. */
  press?: (event: KeyboardEvent) => boolean;
  leave?: () => void;
}

interface View {
  title: string;
  needsEngine: boolean;
  /** What it makes of the visitor's settings. */
  adapt?: (settings: Settings) => Settings;
  show: (ask: Ask, settings: Settings, plan: Plan) => Promise<Shown>;
}
