// The view of a deck, which compares rival designs (proposals) for one menu. Each variant, such as
// "dark, German", gets a slide with the proposals side by side. Marks outline the rows that differ.
/* global addressState, element, catalogue, wordsFor, findingsOf, pictureElement, badges */
/* exported deckView, marksSwitch */

/** A picture of a phone is shown no wider than this, in CSS pixels, to fit a laptop's screen. */
const WIDEST_PHONE = 320;
/** A picture that is more than this many times as tall as it is wide counts as a phone. */
const PHONE_SHAPE = 1.8;

/** The "Hide marks" box. Marks show by default, and `unmarked` in the URL turns them off. */
function marksSwitch() {
  const box = element("input", { type: "checkbox", name: "unmarked", checked: addressState().has("unmarked") });
  return element("label", { className: "toggle" }, box, "Hide marks");
}

/**
 * @typedef {object} Proposal
 * @property {string} name
 * @property {string} link The link to the proposal's own view, which lists its rows.
 * @property {MenuPicture[]} pictures The variants that the page's switches have chosen.
 */

/**
 * A section for each chosen variant.
 * @param {Proposal[]} proposals
 * @param {string} query
 */
function deckView(proposals, query) {
  const slides = proposals[0].pictures.map((first) => {
    const pictures = proposals.map((proposal) => {
      return proposal.pictures.find((picture) => variantWords(picture) === variantWords(first)) ?? first;
    });
    return slide(proposals, pictures, query);
  });

  const deck = element("div", { className: "deck" }, ...slides);
  deck.classList.toggle("unmarked", addressState().has("unmarked"));
  return deck;
}

/** @param {MenuPicture} picture */
function variantWords(picture) {
  return Object.entries(picture.variant).map(([axisName, value]) => wordsFor(axisName, value)).join(", ");
}

/**
 * @param {Proposal[]} proposals
 * @param {MenuPicture[]} pictures One for each proposal.
 * @param {string} query
 */
function slide(proposals, pictures, query) {
  const hasDifferences = pictures.some((picture) => picture.rows.some((row) => row.differs));
  const legend = element("p", { className: "legend", hidden: !hasDifferences }, catalogue.deckLegend);
  const heading = element("div", { className: "slide-heading" }, element("h2", {}, variantWords(pictures[0])), legend);

  const figures = pictures.map((picture, index) => {
    const { name, link } = proposals[index];
    const caption = element(
      "figcaption", {},
      element("h3", {}, element("a", { href: link }, name)),
      picture.note && element("p", { className: "detail" }, picture.note),
    );
    const drawn = element("div", {}, pictureElement(picture, query), badges(findingsOf(picture)));
    return element("figure", {}, caption, drawn);
  });

  const row = element("div", { className: "proposals" }, ...figures);
  row.style.setProperty("--count", String(figures.length));
  row.style.setProperty("--widest", `${Math.max(...pictures.map(shownWidth))}px`);
  return element("section", { className: "slide" }, heading, row);
}

/** @param {MenuPicture} picture */
function shownWidth(picture) {
  const [width, height] = picture.size;
  return height > width * PHONE_SHAPE ? Math.min(width, WIDEST_PHONE) : width;
}
