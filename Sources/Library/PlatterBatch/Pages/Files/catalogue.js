// The sheet's switches and views. All state is in the address, and each change draws the view anew.
//
// The address has `q` for the search, `findings`, `menu` for the menu that is open, and a name for
// each axis. An axis has one of its values, or `*` for all of them side by side.
/* global addressState, setAddressState, element */
/* global catalogue, wordsFor, hasFindings, isFound, findingsOf, pictureElement, badges, rowTable */
/* global deckView, marksSwitch */

const ALL = "*";
/** The value of the case axis that stands for each menu's first case. */
const FIRST = "first case";
/** A sheet of one menu, or of no more pictures than this, opens with all its variants showing. */
const FEW_PICTURES = 12;
/** An axis with more choices than this is a pop-up list. */
const MOST_SEGMENTS = 4;
/** In CSS pixels, as in the style sheet. */
const CARD = { width: 208, height: 360 };
const NARROWEST_VARIANT = 140;
const WIDEST_VARIANT = 420;

/** @type {Record<string, {label: string, all: string}>} */
const AXIS_WORDS = {
  style: { label: "Look", all: "Every look" },
  device: { label: "Device", all: "Every device" },
  orientation: { label: "Orientation", all: "Both" },
  appearance: { label: "Appearance", all: "Both" },
  textSize: { label: "Text size", all: "Every size" },
  locale: { label: "Language", all: "Every language" },
  case: { label: "Case", all: "Every case" },
};

const allPictures = catalogue.menus.flatMap((menu) => menu.pictures);
const isDeck = catalogue.deckLegend !== null;
const varyingAxes = catalogue.axes.filter((axis) => axis.choices.length > 1);
const content = element("div", {});
const controls = element("div", { className: "controls" });

// The state

/** @param {string} axisName */
function chosen(axisName) {
  const stated = addressState().get(axisName);
  if (stated) return stated;

  const isSmall = catalogue.menus.length === 1 || allPictures.length <= FEW_PICTURES;
  if (isSmall || isDeck || axisName === catalogue.columns) return ALL;
  if (axisName === "case") return FIRST;
  return catalogue.axes.find((axis) => axis.name === axisName)?.choices[0].value ?? ALL;
}

function query() {
  return (addressState().get("q") ?? "").trim().toLowerCase();
}

/**
 * A link to the present state with some of it changed.
 * @param {Record<string, string>} changes An empty value removes its name.
 */
function linkTo(changes) {
  const state = addressState();
  for (const [name, value] of Object.entries(changes)) {
    if (value) state.set(name, value);
    else state.delete(name);
  }
  return `#${state}`;
}

// Choosing pictures

/**
 * Those of the pictures that have the chosen value. If none has, the first value stands in for it.
 * @param {MenuPicture[]} pictures
 * @param {string} axisName
 */
function narrowed(pictures, axisName) {
  const wanted = chosen(axisName);
  if (wanted === ALL) return pictures;

  const having = (/** @type {string} */ value) => pictures.filter((picture) => picture.variant[axisName] === value);
  const exact = having(wanted);
  return exact.length > 0 ? exact : having(pictures[0]?.variant[axisName]);
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => string} keyOf
 */
function grouped(items, keyOf) {
  /** @type {Map<string, Item[]>} */
  const groups = new Map();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    group.push(item);
    groups.set(keyOf(item), group);
  }
  return groups;
}

/**
 * The chosen pictures of the menu itself, and then those of each submenu.
 * @param {MenuPicture[]} pictures
 */
function partsOf(pictures) {
  const parts = [...grouped(pictures, (picture) => picture.submenu ?? "").values()];
  return parts.map((part) => catalogue.axes.reduce((left, axis) => narrowed(left, axis.name), part));
}

/**
 * The pictures that pass the search and the filter. A search looks in every language and case, so
 * that nothing is missed, and a finding counts only in the chosen language and look.
 * @param {Menu} menu
 */
function passing(menu) {
  const text = query();
  let pictures = menu.pictures;

  const isNamed = [menu.title, menu.id, menu.place].some((name) => name?.toLowerCase().includes(text));
  const found = pictures.filter((picture) => picture.rows.some((row) => isFound(row, text)));
  if (found.length > 0 || !isNamed) pictures = found;

  if (!addressState().has("findings")) return pictures;
  const axes = catalogue.axes.filter((axis) => axis.name !== "case");
  return axes.reduce((left, axis) => narrowed(left, axis.name), pictures).filter(hasFindings);
}

// Switches

/**
 * @param {string} axisName
 * @param {Choice[]} choices
 * @param {string} value
 */
function axisSwitch(axisName, choices, value) {
  const { label, all } = AXIS_WORDS[axisName];
  const offered = [...choices, { value: ALL, words: all }];

  /** @type {HTMLElement} */
  let control;
  if (offered.length > MOST_SEGMENTS) {
    const options = offered.map((choice) => new Option(choice.words, choice.value, false, choice.value === value));
    control = element("select", { name: axisName }, ...options);
  } else {
    const buttons = offered.map((choice) => {
      const button = element("input", { type: "radio", name: axisName, value: choice.value });
      button.checked = choice.value === value;
      return element("label", {}, button, choice.words);
    });
    control = element("fieldset", { className: "segments" }, ...buttons);
  }
  control.setAttribute("aria-label", label);
  return control;
}

/**
 * Each menu has cases of its own, so the grid can only offer the first or all.
 * @param {Menu | undefined} menu
 */
function caseSwitch(menu) {
  const value = chosen("case");
  if (!menu) return axisSwitch("case", [{ value: FIRST, words: "First case" }], value === ALL ? ALL : FIRST);

  const own = menu.pictures.filter((picture) => !picture.submenu && picture.variant.case);
  const names = [...new Set(own.map((picture) => picture.variant.case))];
  const choices = names.map((name) => ({ value: name, words: wordsFor("case", name) }));
  if (names.length < 2) choices.splice(0, 1, { value: FIRST, words: "First case" });
  return axisSwitch("case", choices, value === ALL || names.includes(value) ? value : choices[0].value);
}

/** @param {Menu | undefined} menu The one that is open. */
function showControls(menu) {
  const state = addressState();
  const search = element("input", { type: "search", name: "q", placeholder: "Search titles and keys" });
  search.value = state.get("q") ?? "";
  search.setAttribute("aria-label", search.placeholder);

  const switches = varyingAxes.map((axis) => {
    return axis.name === "case" ? caseSwitch(menu) : axisSwitch(axis.name, axis.choices, chosen(axis.name));
  });

  const filter = element("input", { type: "checkbox", name: "findings", checked: state.has("findings") });
  const canFilter = !menu && !isDeck && allPictures.some(hasFindings);
  const toggle = element("label", { className: "toggle", hidden: !canFilter }, filter, "With findings");
  controls.replaceChildren(search, ...switches, toggle);
  if (isDeck && !menu) controls.append(marksSwitch());
}

// Views

/**
 * @param {number} count
 * @param {string} noun
 */
function counting(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {MenuPicture} picture */
function partTitle(picture) {
  return picture.submenu ? `Submenu “${picture.submenuTitle ?? picture.submenu}”` : "";
}

/**
 * @param {Menu} menu
 * @param {MenuPicture} picture
 */
function card(menu, picture) {
  const own = menu.pictures.filter((other) => !other.submenu);
  const cases = new Set(own.map((other) => other.variant.case)).size;
  const submenus = new Set(menu.pictures.map((other) => other.submenu)).size - 1;
  const counts = [cases > 1 ? counting(cases, "case") : "", submenus > 0 ? counting(submenus, "submenu") : ""];
  const details = [partTitle(picture) || counts.filter(Boolean).join(" · "), picture.note];
  const detail = element("p", { className: "detail" }, details.filter(Boolean).join("\n"));

  const [width, height] = picture.size;
  const view = element("div", { className: "window" }, pictureElement(picture, query()));
  view.classList.toggle("cut", height * Math.min(1, CARD.width / width) > CARD.height);

  // A search may have found its row in another case than the first.
  const isOtherCase = !picture.submenu && picture.variant.case !== own[0].variant.case;
  return element(
    "a", { className: "card", href: linkTo({ menu: menu.id, case: isOtherCase ? picture.variant.case : "" }) },
    element("div", {}, element("h3", {}, menu.title), detail),
    element("div", {}, view, badges(findingsOf(picture))),
  );
}

/**
 * Variants of one menu or submenu, each captioned with what sets it apart.
 * @param {MenuPicture[]} pictures
 */
function variantGrid(pictures) {
  const valuesOf = (/** @type {string} */ name) => [...new Set(pictures.map((picture) => picture.variant[name]))];
  const axisNames = catalogue.axes.map((axis) => axis.name).filter((name) => valuesOf(name).length > 1);

  // With columns for an axis, the pictures that differ only on that axis make one row.
  const columns = axisNames.find((name) => name === catalogue.columns);
  const rowKey = (/** @type {MenuPicture} */ picture) => {
    return axisNames.filter((name) => name !== columns).map((name) => picture.variant[name]).join();
  };
  const ordered = columns ? [...grouped(pictures, rowKey).values()].flat() : pictures;

  const figures = ordered.map((picture) => {
    const words = axisNames.map((name) => wordsFor(name, picture.variant[name])).join(", ");
    const note = picture.note && element("p", { className: "detail" }, picture.note);
    const caption = element("figcaption", {}, words, note, badges(findingsOf(picture)));
    return element("figure", {}, pictureElement(picture, query()), caption);
  });

  const grid = element("div", { className: "variants" }, ...figures);
  const widest = pictures.reduce((most, picture) => Math.max(most, picture.size[0]), 0);
  const limit = pictures.length > FEW_PICTURES ? CARD.width : WIDEST_VARIANT;
  grid.style.setProperty("--widest", `${Math.min(Math.max(widest, NARROWEST_VARIANT), limit)}px`);
  if (columns) grid.style.setProperty("--columns", String(valuesOf(columns).length));
  return grid;
}

/** A card for each menu or, if any menu shows several variants, a section for each. */
function overview() {
  const shown = catalogue.menus
    .map((menu) => ({ menu, pictures: partsOf(passing(menu))[0] ?? [] }))
    .filter(({ pictures }) => pictures.length > 0);
  if (shown.length === 0) return [element("p", { className: "nothing" }, "No menu matches.")];

  if (shown.some(({ pictures }) => pictures.length > 1)) {
    return shown.map(({ menu, pictures }) => element(
      "section", { className: "spread" },
      element("h2", {}, element("a", { href: linkTo({ menu: menu.id }) }, menu.title)),
      element("p", { className: "detail" }, [menu.group, partTitle(pictures[0])].filter(Boolean).join(" · ")),
      variantGrid(pictures),
    ));
  }

  const groups = [...grouped(shown, ({ menu }) => menu.group)].sort(([a], [b]) => a.localeCompare(b));
  const sections = groups.map(([name, members]) => {
    const heading = name || groups.length > 1 ? element("h2", { title: name }, name || "Top level") : null;
    const cards = members.map(({ menu, pictures }) => card(menu, pictures[0]));
    const columns = element("div", { className: "cards" }, ...cards);
    const section = element("section", { className: "group" }, heading, columns);
    section.style.setProperty("--count", String(cards.length));
    return section;
  });
  return [element("div", { className: "groups" }, ...sections)];
}

/**
 * One picture of a menu or submenu, beside its rows.
 * @param {MenuPicture} picture
 */
function partWithRows(picture) {
  const drawn = pictureElement(picture, query());
  const rows = element(
    "div", { className: "rows" },
    element("h3", {}, partTitle(picture) || "Menu"),
    picture.note && element("p", { className: "detail" }, picture.note),
    badges(picture.findings),
    rowTable(picture, drawn),
  );
  return element("section", { className: "part" }, drawn, rows);
}

/** @param {Menu} menu */
function menuView(menu) {
  const hasLanguages = varyingAxes.some((axis) => axis.name === "locale") && chosen("locale") !== ALL;
  const everyLanguage = element("a", { className: "back", href: linkTo({ locale: ALL }) }, "See it in every language");
  const heading = element(
    "div", { className: "menu-heading" },
    element("a", { className: "back", href: overviewLink() }, isDeck ? "‹ All proposals" : "‹ All menus"),
    element("h2", { tabIndex: -1 }, menu.title),
    element("code", {}, [menu.id, menu.place].filter(Boolean).join(" · ")),
    hasLanguages ? everyLanguage : null,
  );

  const parts = partsOf(menu.pictures).map((pictures) => {
    if (pictures.length === 1) return partWithRows(pictures[0]);
    const title = partTitle(pictures[0]);
    return element("section", { className: "spread" }, title && element("h2", {}, title), variantGrid(pictures));
  });
  return [heading, ...parts];
}

// Keeping the page in step with the address

/** The overview as it was last seen, so that coming back from a menu finds it unchanged. */
const lastOverview = { link: "", scroll: 0 };
/** @type {Menu | undefined} */
let openMenu;

function overviewLink() {
  return lastOverview.link || linkTo({ menu: "", case: "" });
}

function currentView() {
  if (openMenu) return menuView(openMenu);
  if (!isDeck) return overview();

  const proposals = catalogue.menus.map((menu) => {
    return { name: menu.title, link: linkTo({ menu: menu.id }), pictures: partsOf(menu.pictures)[0] };
  });
  return [deckView(proposals, query())];
}

function showContent() {
  content.replaceChildren(...currentView());
  if (!openMenu) lastOverview.link = linkTo({});
}

function followAddress() {
  const previous = openMenu;
  if (!previous) lastOverview.scroll = scrollY;
  openMenu = catalogue.menus.find((menu) => menu.id === addressState().get("menu"));

  showControls(openMenu);
  showContent();
  if (openMenu === previous) return;

  // The link that was followed is gone, so the keyboard needs a new place to go on from.
  const cards = [...content.querySelectorAll("a")];
  const formerCard = cards.find((link) => new URLSearchParams(link.hash.slice(1)).get("menu") === previous?.id);
  (openMenu ? content.querySelector("h2") : formerCard)?.focus({ preventScroll: true });
  scrollTo(0, openMenu ? 0 : lastOverview.scroll);
}

controls.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;

  const isOff = target instanceof HTMLInputElement && target.type === "checkbox" && !target.checked;
  setAddressState(target.name, isOff ? "" : target.value);
  showContent();
});

addEventListener("keydown", (event) => {
  const search = controls.querySelector("input");
  if (event.target === search) return;

  if (event.key === "/") {
    event.preventDefault();
    search?.focus();
  } else if (event.key === "Escape" && openMenu) {
    location.hash = overviewLink();
  }
});

document.querySelector("header")?.append(controls);
document.querySelector("main")?.append(content);
addEventListener("hashchange", followAddress);
followAddress();
