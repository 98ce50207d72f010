// Building and updating the page. Each part of the page is built afresh with `h` whenever anything changes, and
// `update` then copies the differences into the elements that are shown. Text is only ever set as text, and never
// parsed as HTML.

/** @typedef {Node | string | false | null | undefined} Child */

/** These are set as properties, because the attributes of the same names only give a field's initial state. */
const LIVE_NAMES = ["value", "checked"];

/** @type {WeakMap<Node, Record<string, any>>} Each element's handlers, styles and other properties. */
const liveProperties = new WeakMap();

/**
 * Makes an element. `onclick` and the like are handlers; a false or missing attribute is left out.
 * @param {string} tag
 * @param {Record<string, any>} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {HTMLElement}
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  /** @type {Record<string, any>} */
  const live = {};
  for (const [name, value] of Object.entries(attributes)) {
    const isLive = name.startsWith("on") || name === "css" || LIVE_NAMES.includes(name);
    if (isLive) live[name] = value;
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }

  for (const child of children.flat()) {
    if (child) element.append(child);
  }
  // A select takes its value only once it has its options.
  setLive(element, live);
  return element;
}

/**
 * Sets an element's properties, and takes away the handlers that it no longer has.
 * @param {HTMLElement} element
 * @param {Record<string, any>} live
 */
function setLive(element, live) {
  /** @type {Record<string, any>} */
  const target = element;
  for (const name of Object.keys(liveProperties.get(element) ?? {})) {
    if (name.startsWith("on") && !(name in live)) target[name] = null;
  }

  // What the user has typed, but not yet entered, stays until the scene itself has another value.
  const isBeingTyped = element === document.activeElement && element instanceof HTMLInputElement;
  const keepsValue = isBeingTyped && live.value === liveProperties.get(element)?.value;

  for (const [name, value] of Object.entries(live)) {
    if (name === "value" && keepsValue) continue;
    // The page's security policy forbids a style attribute, but not setting the property.
    if (name === "css") element.style.cssText = value;
    else if (target[name] !== value) target[name] = value;
  }
  liveProperties.set(element, live);
}

/**
 * Makes an element's children like the given ones. Elements that stay keep their focus and caret.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function update(parent, children) {
  const wanted = children.flatMap((child) => {
    if (!child) return [];
    return [typeof child === "string" ? document.createTextNode(child) : child];
  });

  wanted.forEach((fresh, index) => {
    const old = parent.childNodes[index];
    if (!old) parent.append(fresh);
    else if (identity(old) !== identity(fresh)) old.replaceWith(fresh);
    else if (old instanceof HTMLElement && fresh instanceof HTMLElement) updateElement(old, fresh);
    else if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}

/**
 * An element stays on the page only while it has the same tag and the same `data-key`.
 * @param {Node} node
 */
function identity(node) {
  return node instanceof Element ? `${node.nodeName} ${node.getAttribute("data-key")}` : node.nodeName;
}

/**
 * @param {HTMLElement} old
 * @param {HTMLElement} fresh
 */
function updateElement(old, fresh) {
  for (const name of old.getAttributeNames()) {
    // `open` is kept, because it records that the user has opened a `details` element.
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of Array.from(fresh.attributes)) {
    if (name !== "style" && old.getAttribute(name) !== value) old.setAttribute(name, value);
  }

  update(old, Array.from(fresh.childNodes));
  setLive(old, liveProperties.get(fresh) ?? {});
}

/**
 * One of the fixed parts of `index.html`.
 * @param {string} id
 */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * The field that an event came from.
 * @param {Event} event
 */
export function field(event) {
  return /** @type {HTMLInputElement} */ (event.currentTarget);
}

/**
 * @param {Child | Child[]} content
 * @param {() => unknown} action
 * @param {Record<string, any>} [attributes]
 */
export function button(content, action, attributes = {}) {
  const title = attributes["aria-label"];
  return h("button", { type: "button", onclick: () => action(), title, ...attributes }, content);
}

/**
 * A picker whose options are under their groups' headings.
 * @param {string} label
 * @param {string} value
 * @param {import("./server.js").Option[]} options
 * @param {(value: string) => unknown} choose
 * @param {Record<string, any>} [attributes]
 */
export function select(label, value, options, choose, attributes = {}) {
  // A value that was typed in the YAML may be none of the options.
  const isOffered = options.some((option) => option.value === value);
  const all = isOffered ? options : [...options, { value, label: value }];

  const groups = [...new Set(all.map(({ group }) => group ?? ""))];
  const choices = groups.flatMap((name) => {
    const members = all.filter(({ group }) => (group ?? "") === name);
    const elements = members.map((option) => h("option", { value: option.value }, option.label));
    return name ? [h("optgroup", { label: name }, elements)] : elements;
  });

  const onchange = (/** @type {Event} */ event) => choose(field(event).value);
  return h("select", { "aria-label": label, onchange, value, ...attributes }, choices);
}

/**
 * A button that drops a list of other buttons. `closeMenus` closes it.
 * @param {Child[]} title
 * @param {Child[]} items
 * @param {Record<string, any>} [attributes] Those of the button.
 */
export function dropDown(title, items, attributes = {}) {
  return h("details", { class: "drop-down" },
    h("summary", { role: "button", ...attributes }, title),
    h("div", { class: "menu", onclick: () => closeMenus() }, items));
}

/** @param {EventTarget | null} [pressed] The menu that holds this element stays open. */
export function closeMenus(pressed = null) {
  for (const menu of document.querySelectorAll(".drop-down[open]")) {
    if (!(pressed instanceof Node && menu.contains(pressed))) menu.removeAttribute("open");
  }
}

/** @param {...(string | false | null | undefined)} names */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/**
 * Whether a key press goes to a field, in which case it must not be treated as a shortcut.
 * @param {Event} event
 */
export function isTyping({ target }) {
  return target instanceof Element && target.matches("input:not([type=checkbox]), textarea, select");
}
