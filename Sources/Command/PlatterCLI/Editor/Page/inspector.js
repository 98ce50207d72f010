// The right panel's form for whatever is selected. The server describes its keys, so a new key needs no code here.
// `custom.js` has the few controls that are written by hand.

import { committedInput, CONTROLS } from "./controls.js";
import { customControl, extras, featuredKeys } from "./custom.js";
import { button, classes, h, select } from "./dom.js";
import { glyph } from "./glyphs.js";
import { iconButton } from "./icons.js";
import { layersOf } from "./layers.js";
import { choosePicture } from "./pictures.js";
import { isSamePlace, isWithin } from "./server.js";

/** @typedef {import("./dom.js").Child} Child */
/** @typedef {import("./server.js").Field} Field */
/** @typedef {import("./server.js").Path} Path */

/** The controls of keys that hold other values. A "closed" key is nested too deeply to show in place. */
const CONTAINERS = ["group", "list", "dictionary", "closed"];

export class Inspector {
  /** @param {import("./workspace.js").Workspace} workspace */
  constructor(workspace) {
    this.workspace = workspace;
    this.scene = workspace.scene;
    /** @type {Set<string>} The paths of the groups that show all their keys. */
    this.expanded = new Set();
  }

  /** @returns {Child[]} */
  render() {
    const { field, isReadable, selection } = this.scene;
    if (!isReadable) return [h("p", { class: "aside" }, "Mend the YAML to edit here again.")];

    const form = h("div", { class: "form", "data-key": JSON.stringify(selection) },
      this.heading(),
      field && CONTAINERS.includes(field.control) && this.contents(field, extras(this.workspace)),
      field && !CONTAINERS.includes(field.control) && this.row(field),
      !field && extras(this.workspace));
    return [form];
  }

  /** The selection's name, with the way back to the layer that holds it. */
  heading() {
    const { scene } = this;
    const { selection, field, selectedEntry } = scene;
    const layer = layersOf(scene.outline).filter(({ path }) => isWithin(selection, path)).pop();
    const isInside = layer && !selectedEntry && !isSamePlace(layer.path, selection);

    let title = layer?.title ?? "";
    if (selectedEntry) title = selectedEntry.kind;
    else if (isInside && field) title = [field.label, ordinal(selection)].join(" ");

    // A menu entry and the bar of reactions get no picker of kinds, since their usual controls can edit every value.
    const hasKinds = !selectedEntry && selection[0] !== "reactions" && CONTAINERS.includes(field?.control ?? "");
    const canRemove = selection.length > 0 && !isSamePlace(selection, ["menu"]);
    return h("header", {},
      isInside && button(glyph("back"), () => scene.select(layer.path), { "aria-label": `Back to ${layer.title}` }),
      h("h2", {}, title),
      field && hasKinds && this.formPicker(field),
      canRemove && button(glyph("trash"), () => scene.set(selection, undefined), { "aria-label": "Remove" }));
  }

  // Keys

  /**
   * @param {Field} key
   * @returns {HTMLElement}
   */
  row(key) {
    const custom = customControl(this.workspace, key);
    if (!custom && CONTAINERS.includes(key.control)) return this.section(key);

    const control = custom ?? CONTROLS[key.control](this.scene, key, key.label);
    const isFlag = control.matches("[type=checkbox]");
    const attributes = { class: classes("row", isFlag && "flag"), "data-key": key.name, title: tooltip(key) };
    return h(isFlag ? "label" : "div", attributes,
      h("span", { class: "name" }, key.label),
      control,
      !custom && this.formPicker(key, "compact"));
  }

  /**
   * A key that holds other keys or a list. Until it is added, it is only a heading with a button.
   * @param {Field} key
   */
  section(key) {
    const { scene } = this;
    const isShown = key.isSet || key.fields?.length > 0;

    const canOpen = key.isSet && key.control === "closed";
    const add = () => this.useForm(key, key.forms[0]);

    return h("section", { class: classes(!isShown && "unset"), "data-key": key.name, "aria-label": key.label },
      h("header", { title: tooltip(key) },
        h("h3", {}, key.label),
        key.isSet && this.formPicker(key),
        canOpen && button(glyph("forward"), () => scene.select(key.path), { "aria-label": `Open ${key.label}` }),
        key.isSet && this.removeButton(key.path, key.label),
        !isShown && button(glyph("plus"), add, { "aria-label": `Add ${key.label}` })),
      isShown && this.contents(key));
  }

  /**
   * @param {Field} key
   * @param {Child[]} extra What goes after a group's main keys.
   * @returns {Child[]}
   */
  contents(key, extra = []) {
    switch (key.control) {
      case "group":
        return this.group(key, extra);
      case "list":
        return this.list(key);
      case "dictionary":
        return [...key.fields.map((entry) => this.namedEntry(entry)), this.nameInput(key)];
      default:
        return [];
    }
  }

  /**
   * The keys that are set or much used show at once, and the others behind a button.
   * @param {Field} group
   * @param {Child[]} extra
   */
  group(group, extra) {
    const id = JSON.stringify(group.path);
    const isExpanded = this.expanded.has(id);
    const featured = featuredKeys(this.workspace, group);

    const content = group.fields.find(({ name }) => name === group.kind);
    const keys = group.fields.filter((key) => key !== content);
    const leading = featured.flatMap((name) => keys.filter((key) => key.name === name));
    const others = keys.filter((key) => !leading.includes(key));
    const hasMore = others.some(({ isSet }) => !isSet);

    const toggle = () => {
      if (!this.expanded.delete(id)) this.expanded.add(id);
      this.scene.changed();
    };
    const title = `${isExpanded ? "Fewer" : "More"} ${nounOf(this.scene, group)} options`;
    const more = button([glyph(isExpanded ? "down" : "forward"), title], toggle, {
      class: "more",
      "aria-expanded": String(isExpanded),
    });

    // A view's content needs no heading of its own, since the picker above it names the kind.
    const isPlainContent = content && !CONTAINERS.includes(content.control);
    const contentRows = content && (isPlainContent ? [this.row(content)] : this.contents(content));

    // Sections go after the plain rows, which would otherwise seem to belong to them.
    const isSection = (/** @type {HTMLElement} */ row) => row.matches("section");
    const leadingRows = leading.map((key) => this.row(key));
    const otherRows = others.filter((key) => key.isSet || isExpanded).map((key) => this.row(key));

    const parts = [
      contentRows,
      leadingRows.filter((row) => !isSection(row)),
      extra,
      otherRows.filter((row) => !isSection(row)),
      leadingRows.filter(isSection),
      otherRows.filter(isSection),
      [hasMore && more],
    ];
    return parts.map((rows) => h("div", { class: "rows" }, rows));
  }

  // Lists

  /** @param {Field} list */
  list(list) {
    const entries = h("ol", {}, list.entries.map((_, index) => this.listEntry(list, index)));
    const label = `Add to ${list.label}`;

    if (list.starter === null) {
      const add = (/** @type {string} */ typed) => typed && this.append(list, typed);
      const attributes = { placeholder: "Add…", "data-key": String(list.entries.length) };
      return [entries, committedInput(label, "", add, attributes)];
    }
    const add = () => this.append(list, list.starter);
    return [entries, button([glyph("plus"), "Add"], add, { class: "more", "aria-label": label, title: null })];
  }

  /**
   * Adds an entry to a list, and selects the text in its field.
   * @param {Field} list
   * @param {unknown} value
   */
  async append({ path, noun, entries }, value) {
    await this.scene.edit({ action: "append", path, value });

    const name = CSS.escape(`${noun} ${entries.length + 1}`);
    const input = document.querySelector(`#panel input[aria-label^="${name}"]`);
    if (input instanceof HTMLInputElement) input.select();
  }

  /**
   * @param {Field} list
   * @param {number} index
   */
  listEntry(list, index) {
    const { scene } = this;
    const { path, fields, hasMore } = list.entries[index];
    const label = `${list.noun} ${index + 1}`;

    const controls = fields.map((key, place) => {
      // The last field is the entry's main value. A field before it is the entry's icon.
      const isMain = place === fields.length - 1;
      if (!isMain) return iconButton(scene, `Icon of ${label}`, key, fields[place + 1].value);

      // A field in a list has no label beside it, so its placeholder says what it is for.
      const wordings = key.wordings?.map((wording) => ({ ...wording, standIn: wording.standIn || key.label }));
      return CONTROLS[key.control]?.(scene, { ...key, wordings }, label) ?? h("span", { class: "name" }, key.label);
    });
    const canOpen = hasMore || fields.some(({ control }) => CONTAINERS.includes(control));
    const moveUp = () => scene.edit({ action: "move", path, to: list.entries[index - 1].path });

    return h("li", {}, controls,
      h("div", { class: "actions" },
        button(glyph("up"), moveUp, { "aria-label": `Move ${label} up`, disabled: index === 0 }),
        this.removeButton(path, label),
        canOpen && button(glyph("forward"), () => scene.select(path), { "aria-label": `Open ${label}` })));
  }

  /**
   * An entry of a dictionary, whose name is the user's own.
   * @param {Field} entry
   */
  namedEntry(entry) {
    const row = this.row({ ...entry, label: entry.name });
    if (!CONTAINERS.includes(entry.control)) row.append(this.removeButton(entry.path, entry.name));
    return row;
  }

  /**
   * @param {Path} path
   * @param {string} label
   */
  removeButton(path, label) {
    return button(glyph("trash"), () => this.scene.set(path, undefined), { "aria-label": `Remove ${label}` });
  }

  /** @param {Field} dictionary */
  nameInput({ path, noun, starter, fields }) {
    const add = (/** @type {string} */ name) => name && this.scene.set([...path, name], starter);
    const label = `Name of a new ${noun}`;
    return committedInput(label, "", add, { placeholder: label, "data-key": String(fields.length) });
  }

  // Forms

  /**
   * Chooses among the ways of writing a value, such as a colour or a gradient, or among the kinds of view.
   * @param {Field} key
   * @param {string} [extraClass]
   */
  formPicker(key, extraClass) {
    if (key.forms.length < 2) return null;

    const options = key.forms.map(({ label }) => ({ value: label, label }));
    const choose = (/** @type {string} */ chosen) => this.useForm(key, key.forms.find(({ label }) => label === chosen));
    const attributes = { class: classes("kind", extraClass), title: "Kind" };
    return select(`Kind of ${key.label}`, key.form, options, choose, attributes);
  }

  /**
   * @param {Field} key
   * @param {Field["forms"][number] | undefined} form
   */
  useForm({ path }, form) {
    const { scene } = this;
    if (!form) return;
    const { pictureKey, value } = form;

    if (pictureKey) choosePicture(scene, ({ name }) => scene.set(path, { [pictureKey]: name }));
    else if (value === null) choosePicture(scene, ({ name }) => scene.set(path, name));
    else scene.set(path, value);
  }
}

/**
 * A key's description as plain text, without its Markdown links and backticks.
 * @param {Field} key
 */
function tooltip({ doc }) {
  return doc.replace(/\[(.*?)\]\(.*?\)/g, "$1").replace(/`/g, "");
}

/**
 * What a group is called in a sentence.
 * @param {import("./scene.js").Scene} scene
 * @param {Field} group
 */
function nounOf(scene, { path, label }) {
  if (path.length === 0) return "scene";
  if (isSamePlace(path, ["source"])) return "press";
  if (scene.selectedEntry && isSamePlace(path, scene.selection)) return scene.selectedEntry.kind;
  return label.toLowerCase();
}

/**
 * The place of a list's entry, counted from 1. Empty for anything else.
 * @param {Path} path
 */
function ordinal(path) {
  const last = path[path.length - 1];
  return typeof last === "number" ? String(last + 1) : "";
}
