// Helpers that every generated page shares. This file and the page's own are joined into one
// script.
/* exported addressState, setAddressState, element */

/** The page's state, which is kept in the URL's fragment so that a link can be shared. */
function addressState() {
  return new URLSearchParams(location.hash.slice(1));
}

/**
 * Changes the state without adding to the browser's history.
 * @param {string} name
 * @param {string} value An empty one removes the name.
 */
function setAddressState(name, value) {
  const state = addressState();
  if (value) state.set(name, value);
  else state.delete(name);
  history.replaceState(null, "", `#${state}`);
}

/**
 * Makes an element. A string among its children is always text, and never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string | null)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  for (const child of children) {
    if (child) made.append(child);
  }
  return made;
}
