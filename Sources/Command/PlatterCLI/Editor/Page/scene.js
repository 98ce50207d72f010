// The scene that is open. Its whole state is the text of its file, which the page never parses. The page sends the
// text to the server with each edit, and gets back the new text and an outline of the scene's parts. Undo goes back
// through a list of earlier texts.

import { call, isSamePlace } from "./server.js";

/** @typedef {import("./server.js").Edit} Edit */
/** @typedef {import("./server.js").Outline} Outline */
/** @typedef {import("./server.js").Path} Path */

/** @type {Outline} What shows until the server has read the text. */
const EMPTY_OUTLINE = {
  entries: [],
  accessories: [],
  callouts: [],
  redactions: [],
  texts: [],
  screen: null,
  source: null,
  crop: null,
  hasPreview: false,
  hasReactions: false,
  isMenuPinned: false,
  variants: {},
  locale: "en",
};

export class Scene {
  /**
   * @param {string} file
   * @param {string} text
   * @param {string | null} version Of the file on disk; null if there is none yet.
   * @param {() => void} changed Shows the scene's new state.
   * @param {(message: unknown) => void} tell Shows a message or an error.
   */
  constructor(file, text, version, changed, tell) {
    this.changed = changed;
    this.tell = tell;

    this.file = file;
    this.text = text;
    this.savedText = text;
    this.version = version;
    /** @type {{text: string | null, version: string | null} | null} A change on disk that clashes with our edits. */
    this.conflict = null;

    /** Which of the file's scenes is shown. */
    this.index = 0;
    this.sceneCount = 1;
    /** The latest outline. It stays while the YAML has a syntax error. */
    this.outline = EMPTY_OUTLINE;
    /** False while the YAML has a syntax error. */
    this.isReadable = true;
    /** @type {Path} The part that the inspector shows. The empty path is the scene itself. */
    this.selection = [];
    /** @type {import("./server.js").Field | null} The selection's controls. */
    this.field = null;
    /** @type {{icon: string | null, isDestructive: boolean} | null} Suggestions that suit the selected item's title. */
    this.offer = null;
    /** Whether the selection's field should get the focus once it is on the page. */
    this.needsFocus = false;

    /** @type {import("./server.js").Variant} The variant that is being looked at. */
    this.view = {};
    /** Counts the changes to other files that the scene uses, each of which needs a new drawing. */
    this.diskChanges = 0;

    /** @type {string[]} The texts that Undo goes back to. */
    this.past = [];
    /** @type {string[]} The texts that Redo goes forward to. */
    this.future = [];
    /**
     * The gesture that made the latest change, if any. A gesture is one drag, or the typing in one field, and all its
     * changes are undone together.
     * @type {string | undefined}
     */
    this.gesture = undefined;
    /** @type {{gesture: string, edit: Edit} | null} The latest of a gesture's edits, while it waits to be sent. */
    this.waiting = null;

    this.queue = Promise.resolve();
    this.stepsWaiting = 0;
    this.reread();
  }

  get isEdited() {
    return this.text !== this.savedText;
  }

  /** This includes edits that the server has not answered yet. */
  get hasUnsavedWork() {
    return this.isEdited || this.stepsWaiting > 0;
  }

  /** The fields that every request about this scene has. */
  get request() {
    return { file: this.file, text: this.text, scene: this.index, view: this.view };
  }

  // Editing

  /**
   * Sends some edits as one step to undo.
   * @param {...Edit} edits
   */
  edit(...edits) {
    return this.step(() => this.change(this.text, edits));
  }

  /**
   * Sends an edit to the selected entry of the menu, whichever that is once the earlier edits have been made.
   * @param {(entry: import("./server.js").Entry | undefined) => Edit | undefined} choose
   */
  editEntry(choose) {
    return this.step(async () => {
      const edit = choose(this.selectedEntry);
      if (edit) await this.change(this.text, [edit]);
    });
  }

  /**
   * Sets one value, or with undefined removes it.
   * @param {Path} path
   * @param {unknown} value
   */
  set(path, value) {
    return this.edit(value === undefined ? { action: "remove", path } : { action: "set", path, value });
  }

  /**
   * Sends one of a series of edits, each of which replaces the last. Every one starts again from the scene as it was
   * before the gesture began, so that the values in between leave no trace in the file.
   * @param {string} gesture A name for this series.
   * @param {Edit} edit
   */
  adjust(gesture, edit) {
    if (this.waiting?.gesture === gesture) {
      this.waiting.edit = edit;
      return;
    }

    const waiting = { gesture, edit };
    this.step(() => {
      if (this.waiting === waiting) this.waiting = null;
      const start = gesture === this.gesture ? this.past[this.past.length - 1] : this.text;
      return this.change(start, [waiting.edit], gesture);
    });
    this.waiting = waiting;
  }

  /**
   * Retypes a text. This uses `adjust`, because half-typed words may be empty or match another item's title, and the
   * side effects of that must not last.
   * @param {Path} path
   * @param {string} words
   */
  rename(path, words, locale = this.outline.locale) {
    this.adjust(JSON.stringify([this.index, path, locale]), { action: "rename", path, words, locale });
  }

  /** The focus does not move to the next item's title, where another Backspace would delete that title. */
  removeSelection() {
    return this.step(async () => {
      if (this.selection.length === 0) return;
      await this.change(this.text, [{ action: "remove", path: this.selection }]);
      this.needsFocus = false;
    });
  }

  /** @param {string} typed */
  typeYAML(typed) {
    // A text area has only line feeds, so the file's own line ends are put back.
    const lineEnd = this.savedText.match(/\r\n?|\n/)?.[0] ?? "\n";
    return this.step(() => this.change(typed.replace(/\n/g, lineEnd), [], "yaml"));
  }

  undo() {
    return this.moveThroughHistory(this.past, this.future);
  }

  redo() {
    return this.moveThroughHistory(this.future, this.past);
  }

  // Looking

  /** Whether the menu stands alone, with no screen and nothing pressed. */
  get isBareMenu() {
    return !this.outline.screen && !this.outline.source;
  }

  /** Undefined unless an entry of the menu is selected. */
  get selectedEntry() {
    return this.outline.entries.find(({ path }) => isSamePlace(path, this.selection));
  }

  /**
   * Choosing an item inside a submenu also opens that submenu.
   * @param {Path} path
   */
  select(path, takesFocus = false) {
    return this.step(async () => {
      if (!takesFocus && isSamePlace(path, this.selection)) return;
      this.selection = path;
      this.needsFocus = takesFocus;

      const isNested = (this.selectedEntry?.indices.length ?? 0) > 1;
      await this.change(this.text, isNested && this.isReadable ? [{ action: "reveal", path }] : []);
    });
  }

  /**
   * Presses something on the screen, and selects it.
   * @param {{point?: number[], frame?: number[], isSecondary?: boolean}} where
   * @param {() => void} pressed Not called if there is nothing to press.
   */
  press(where, pressed) {
    return this.step(async () => {
      await this.change(this.text, [{ action: "press", ...where }]);
      this.selection = ["source"];
      await this.read(this.text);
      pressed();
    });
  }

  /** @param {number} index */
  showScene(index) {
    return this.step(() => {
      this.index = index;
      this.view = {};
      this.selection = [];
      return this.read(this.text);
    });
  }

  /**
   * @param {string} axis
   * @param {string} value
   */
  showVariant(axis, value) {
    this.view[axis] = value;
    return this.reread();
  }

  // The file on disk

  /** Writes the file, unless it has changed on disk: that becomes the `conflict`. */
  save() {
    return this.step(async () => {
      const { file, text } = this;
      const { version } = await call("save", { file, text, version: this.version });
      if (!version) {
        this.conflict = await call("open", { file });
        return;
      }
      this.version = version;
      this.savedText = text;
      this.conflict = null;
    });
  }

  /** Ends a conflict by saving over the file. */
  keepMine() {
    if (!this.conflict) return;
    this.version = this.conflict.version;
    this.conflict = null;
    this.save();
  }

  /** Ends a conflict by taking the file's text, as a step that can be undone. */
  useFile() {
    if (!this.conflict) return;
    const text = this.conflict.text ?? "";
    this.version = this.conflict.version;
    this.savedText = text;
    this.conflict = null;
    this.step(() => this.change(text));
  }

  /** Reloads the scene if its file, or a file that it uses, has changed. Unsaved edits cause a `conflict` instead. */
  async checkDisk(isDrawing = false) {
    const known = this.version;
    const saved = await call("open", { file: this.file });
    // An edit or a save in the meantime has made the answer stale.
    if (this.stepsWaiting > 0 || known !== this.version) return;

    if (saved.version === known) {
      if (!saved.needsDrawing || isDrawing) return;
      this.diskChanges += 1;
      this.reread();
      return;
    }
    if (this.conflict?.version === saved.version) return;

    this.conflict = saved;
    const isDeleted = saved.text === null;
    const losesNothing = saved.text === this.text || (!this.isEdited && !isDeleted);
    if (losesNothing) this.useFile();
    else this.changed();
  }

  // Steps

  /**
   * Queues some work. Steps run one at a time, since each starts from the text that the step before it produced.
   * @param {() => Promise<unknown>} work
   */
  step(work) {
    this.stepsWaiting += 1;
    // A gesture's later edits must not overtake this step.
    this.waiting = null;
    this.queue = this.queue.then(work).catch(this.tell).then(() => {
      this.stepsWaiting -= 1;
      this.changed();
    });

    this.changed();
    return this.queue;
  }

  reread() {
    return this.step(() => this.read(this.text));
  }

  /**
   * Switches to the last text in `from`, and adds the present text to `to`.
   * @param {string[]} from
   * @param {string[]} to
   */
  moveThroughHistory(from, to) {
    return this.step(async () => {
      if (from.length === 0) return;
      const before = this.text;
      await this.read(from[from.length - 1]);

      from.pop();
      to.push(before);
      this.gesture = undefined;
    });
  }

  /**
   * Like `read`, but also records the change so that it can be undone.
   * @param {string} text
   * @param {Edit[]} edits
   * @param {string} [gesture] Given while the user types or drags.
   */
  async change(text, edits = [], gesture = undefined) {
    const before = this.text;
    await this.read(text, edits);
    if (this.text === before) return;

    const isSameGesture = gesture !== undefined && gesture === this.gesture;
    if (!isSameGesture) this.past.push(before);
    this.future.length = 0;
    this.gesture = gesture;
  }

  /**
   * Has the server apply any edits to a text, and takes the result as the scene's new state.
   * @param {string} text
   * @param {Edit[]} edits
   */
  async read(text, edits = []) {
    const answer = await call("edit", { ...this.request, text, edits, selection: this.selection });
    this.text = answer.text;
    this.isReadable = answer.outline !== null;
    if (!this.isReadable) return;

    this.outline = answer.outline;
    this.field = answer.field;
    this.offer = answer.offer;
    this.sceneCount = answer.sceneCount;
    this.forgetMissingVariants();

    if (answer.selection) {
      this.selection = answer.selection;
      this.needsFocus = true;
    }
    if (answer.note) this.tell(answer.note);

    // If the selected part no longer exists, the scene itself is selected. A divider has no `field` even while it
    // exists, so `selectedEntry` is checked too.
    if (!this.field && !this.selectedEntry) {
      this.selection = [];
      await this.read(this.text);
    }
  }

  /** A choice of variant lasts only while the file has that variant. */
  forgetMissingVariants() {
    for (const [axis, chosen] of Object.entries(this.view)) {
      if (!this.outline.variants[axis].some(({ value }) => value === chosen)) delete this.view[axis];
    }
  }
}
