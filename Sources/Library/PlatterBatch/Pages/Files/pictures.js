// The data of the menu gallery that `platter sheet` writes, and the elements that show one picture.
//
// An axis is something that varies between a menu's pictures, such as the locale. A finding is a
// lint warning. A deck is a sheet whose menus are rival designs (proposals) for one menu.
/* global element */
/* exported catalogue, wordsFor, hasFindings, isFound, findingsOf, pictureElement, badges, rowTable */

/**
 * @typedef {object} Row
 * @property {string} title
 * @property {?string} key The title's localization key.
 * @property {?string} table The string table that has the key.
 * @property {?string} place The file and line that the row comes from.
 * @property {?number[]} frame Its x, y, width and height in the picture, in points.
 * @property {string[]} findings
 * @property {boolean} differs Whether it is not the same in every proposal of a deck.
 *
 * @typedef {object} MenuPicture
 * @property {?string} submenu The name of its scene, if it shows a submenu of its menu.
 * @property {?string} submenuTitle
 * @property {Record<string, string>} variant Its value on each axis that varies.
 * @property {?string} note
 * @property {number[]} size In points.
 * @property {boolean} isBareDevice Whether it is a device on a clear background.
 * @property {string[]} findings The findings that are not about a particular row.
 * @property {Row[]} rows
 * @property {HTMLImageElement} image Its element in the plain list.
 *
 * @typedef {{id: string, title: string, group: string, place: ?string, pictures: MenuPicture[]}} Menu
 * @typedef {{value: string, words: string}} Choice
 * @typedef {{name: string, choices: Choice[]}} Axis
 *
 * @typedef {object} Catalogue
 * @property {?string} columns The axis whose values stand side by side when the page opens.
 * @property {?string} deckLegend What the marks mean. It is set only if the menus are proposals.
 * @property {Axis[]} axes
 * @property {Menu[]} menus
 */

const catalogue = readCatalogue();

/**
 * Reads the page's JSON, and removes the plain list, which is for browsers without scripts. The
 * list's images are reused. They are in the same order as the JSON's pictures.
 */
function readCatalogue() {
  /** @type {Catalogue} */
  const data = JSON.parse(document.getElementById("catalogue")?.textContent ?? "");
  const images = [...document.images];
  data.menus.flatMap((menu) => menu.pictures).forEach((picture, index) => {
    picture.image = images[index];
  });

  document.getElementById("plain")?.remove();
  return data;
}

/**
 * @param {string} axisName
 * @param {string} value
 */
function wordsFor(axisName, value) {
  const axis = catalogue.axes.find(({ name }) => name === axisName);
  return axis?.choices.find((choice) => choice.value === value)?.words ?? value;
}

/** @param {MenuPicture} picture */
function findingsOf(picture) {
  return [...new Set([...picture.findings, ...picture.rows.flatMap((row) => row.findings)])];
}

/** @param {MenuPicture} picture */
function hasFindings(picture) {
  return findingsOf(picture).length > 0;
}

/**
 * @param {Row} row
 * @param {string} query In lower case.
 */
function isFound(row, query) {
  return query !== "" && [row.title, row.key].some((text) => text?.toLowerCase().includes(query));
}

/** @param {string[]} findings */
function badges(findings) {
  const all = findings.map((finding) => element("span", { className: "badge finding" }, finding));
  return element("div", { className: "badges" }, ...all);
}

/**
 * The picture, with an overlay (a mark) on each row. Its tooltip gives the row's key and place.
 * @param {MenuPicture} picture
 * @param {string} query
 */
function pictureElement(picture, query) {
  const [width, height] = picture.size;
  const marks = picture.rows.map((row) => {
    const facts = [row.title, row.key, row.place, ...row.findings];
    const mark = element("span", { className: "mark", title: facts.filter(Boolean).join("\n"), hidden: !row.frame });
    mark.classList.toggle("warned", row.findings.length > 0);
    mark.classList.toggle("differs", row.differs);
    mark.classList.toggle("found", isFound(row, query));

    const [x, y, rowWidth, rowHeight] = row.frame ?? [0, 0, 0, 0];
    mark.style.left = `${100 * x / width}%`;
    mark.style.top = `${100 * y / height}%`;
    mark.style.width = `${100 * rowWidth / width}%`;
    mark.style.height = `${100 * rowHeight / height}%`;
    return mark;
  });

  const made = element("div", { className: "picture" }, picture.image, ...marks);
  made.classList.toggle("bare", picture.isBareDevice);
  made.style.width = `${width}px`;
  return made;
}

/**
 * A table of the menu's rows. Hovering over a line highlights the row in the picture, and the other
 * way round.
 * @param {MenuPicture} picture
 * @param {HTMLElement} drawn The result of `pictureElement` for this picture.
 */
function rowTable(picture, drawn) {
  const marks = drawn.querySelectorAll("span");
  const lines = picture.rows.map((row, index) => {
    const file = row.place?.split("/").pop() ?? "";
    const line = element(
      "tr", {},
      element("td", {}, element("bdi", {}, row.title), badges(row.findings)),
      element("td", {}, element("code", {}, row.key)),
      element("td", {}, element("code", {}, row.table)),
      element("td", {}, element("code", { title: row.place ?? "" }, file)),
    );

    for (const [source, partner] of [[line, marks[index]], [marks[index], line]]) {
      source.addEventListener("pointerenter", () => partner.classList.add("pointed"));
      source.addEventListener("pointerleave", () => partner.classList.remove("pointed"));
    }
    return line;
  });

  const headings = ["Title", "Key", "Table", "Place"].map((heading) => element("th", {}, heading));
  return element("table", {}, element("thead", {}, element("tr", {}, ...headings)), element("tbody", {}, ...lines));
}
