// The script for the before and after pictures of the review and the test report. It handles the
// view switch and the sliders, and keeps each comparison's pictures at one scale.
/* global addressState, setAddressState */

/** A picture that comes without a size is shown no wider than this, in CSS pixels. */
const WIDEST_UNSIZED = 340;

function showView() {
  const view = addressState().get("view") === "slider" ? "slider" : "side";
  document.body.dataset.view = view;

  const button = document.querySelector(`[name=view][value=${view}]`);
  if (button instanceof HTMLInputElement) button.checked = true;
}

/**
 * Shows the pictures of one comparison at one scale, even if their sizes differ.
 * @param {HTMLElement} group
 */
function matchScales(group) {
  const images = [...group.querySelectorAll("img")];
  const widths = images.map((image) => Number(image.getAttribute("width")) || image.naturalWidth);
  const widest = Math.max(...widths);
  if (widest === 0) return;

  const limit = images[0].hasAttribute("width") ? Infinity : WIDEST_UNSIZED;
  group.style.setProperty("--widest", `${Math.min(widest, limit)}px`);
  images.forEach((image, index) => {
    const share = (widths[index] || widest) / widest;
    image.parentElement?.style.setProperty("--share", `${100 * share}%`);
  });
}

addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;

  if (target.type === "range") {
    target.parentElement?.style.setProperty("--at", `${target.value}%`);
  } else {
    setAddressState("view", target.value);
    showView();
  }
});

for (const group of document.querySelectorAll("div")) {
  if (!group.classList.contains("pictures")) continue;
  matchScales(group);
  // An image's `load` event does not bubble, so this listens in the capture phase.
  group.addEventListener("load", () => matchScales(group), true);
}

addEventListener("hashchange", showView);
showView();
