// The controls and views of the page that `platter sheet` writes: a searchable gallery of menus.
//
// Each menu has a picture for each variant. A variant has one value on each axis, such as `de` on
// the axis `locale`. The axis `case` is the app's state, which decides the rows that show. A finding
// is a lint warning. A deck is a sheet whose menus are rival designs for one menu.
//
// All state is in the URL's fragment (the "address"), and each change draws the view anew. It has
// `q` for the search, `findings` for the filter, `menu` for the open menu, and a parameter for each
// axis. That parameter is one of the axis's values, or `*` for all of them side by side.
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

/**
 * The axis's value in the address, or else its default.
 * @param {string} axisName
 */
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
 * The pictures that have the axis's chosen value. If none has it, the first picture's value is used
 * instead.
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
 * @param {MenuPicture[]} pictures
 * @param {Axis[]} axes
 */
function narrowedOnEach(pictures, axes) {
  return axes.reduce((remaining, axis) => narrowed(remaining, axis.name), pictures);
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
 * Splits a menu's pictures into parts: one list for the menu itself, and then one for each submenu.
 * Each list keeps only the chosen variants.
 * @param {MenuPicture[]} pictures
 */
function partsOf(pictures) {
  const parts = [...grouped(pictures, (picture) => picture.submenu ?? "").values()];
  return parts.map((part) => narrowedOnEach(part, catalogue.axes));
}

/**
 * The pictures that pass the search and the findings filter. The search looks in every variant, so
 * that nothing is missed. The filter looks in every case, but otherwise only in the chosen
 * variants.
 * @param {Menu} menu
 */
function passing(menu) {
  const text = query();
  let pictures = menu.pictures;

  // If only the menu's name matches, and none of its rows, all its pictures pass.
  const nameMatches = [menu.title, menu.id, menu.place].some((name) => name?.toLowerCase().includes(text));
  const withMatchingRows = pictures.filter((picture) => picture.rows.some((row) => isFound(row, text)));
  if (withMatchingRows.length > 0 || !nameMatches) pictures = withMatchingRows;

  if (!addressState().has("findings")) return pictures;
  const axes = catalogue.axes.filter((axis) => axis.name !== "case");
  return narrowedOnEach(pictures, axes).filter(hasFindings);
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
 * Each menu has cases of its own. So with no menu open, the switch offers only "First case" and
 * "Every case".
 * @param {Menu | undefined} menu
 */
function caseSwitch(menu) {
  const value = chosen("case");
  const firstCase = { value: FIRST, words: "First case" };
  if (!menu) return axisSwitch("case", [firstCase], value === ALL ? ALL : FIRST);

  const topLevel = menu.pictures.filter((picture) => !picture.submenu && picture.variant.case);
  const names = [...new Set(topLevel.map((picture) => picture.variant.case))];
  const namedChoices = names.map((name) => ({ value: name, words: wordsFor("case", name) }));
  const choices = names.length < 2 ? [firstCase] : namedChoices;

  const isKnown = value === ALL || names.includes(value);
  return axisSwitch("case", choices, isKnown ? value : choices[0].value);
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
  const topLevel = menu.pictures.filter(({ submenu }) => !submenu);
  const cases = new Set(topLevel.map(({ variant }) => variant.case)).size;
  // One member of this set is null, for the top-level menu.
  const submenus = new Set(menu.pictures.map(({ submenu }) => submenu)).size - 1;
  const counts = [cases > 1 ? counting(cases, "case") : "", submenus > 0 ? counting(submenus, "submenu") : ""];
  const details = [partTitle(picture) || counts.filter(Boolean).join(" · "), picture.note];
  const detail = element("p", { className: "detail" }, details.filter(Boolean).join("\n"));

  const [width, height] = picture.size;
  const view = element("div", { className: "window" }, pictureElement(picture, query()));
  const shownHeight = height * Math.min(1, CARD.width / width);
  view.classList.toggle("cut", shownHeight > CARD.height);

  // The search may have matched a row in a later case. The link then opens that case.
  const isOtherCase = !picture.submenu && picture.variant.case !== topLevel[0].variant.case;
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

  // If an axis is laid out as columns, the pictures that differ only on that axis make one row.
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

  // Redrawing removed the focused link. Move the focus to the menu's heading, or back to its card.
  const cards = [...content.querySelectorAll("a")];
  const formerCard = cards.find((link) => new URLSearchParams(link.hash.slice(1)).get("menu") === previous?.id);
  const focusTarget = openMenu ? content.querySelector("h2") : formerCard;
  focusTarget?.focus({ preventScroll: true });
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
