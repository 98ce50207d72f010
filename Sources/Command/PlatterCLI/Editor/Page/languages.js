// The languages that pickers offer. Any other tag can be typed in the YAML.

const COMMON = [
  "en", "ar", "zh-Hans", "zh-Hant", "cs", "da", "nl", "fi", "fr", "de", "el", "he", "hi", "hu", "id", "it", "ja", "ko",
  "nb", "pl", "pt-BR", "pt-PT", "ru", "es", "sv", "th", "tr", "uk", "vi",
];

/** These made-up languages alter every text, to show how a menu would cope with being translated. */
const PSEUDO_LANGUAGES = [
  { value: "en-XA", label: "Longer, with accents", group: "For testing" },
  { value: "ar-XB", label: "Right to left", group: "For testing" },
];

const names = new Intl.DisplayNames(["en"], { type: "language" });

/** @param {string} tag */
export function languageName(tag) {
  const pseudoLanguage = PSEUDO_LANGUAGES.find(({ value }) => value === tag);
  try {
    return pseudoLanguage?.label ?? names.of(tag) ?? tag;
  } catch {
    // The browser refuses a tag that is mistyped in the scene.
    return tag;
  }
}

/** @param {string} tag */
export function isPseudoLanguage(tag) {
  return PSEUDO_LANGUAGES.some(({ value }) => value === tag);
}

const OPTIONS = [...COMMON.map((value) => ({ value, label: languageName(value) })), ...PSEUDO_LANGUAGES];

/** @returns {import("./server.js").Option[]} */
export function languageOptions() {
  return OPTIONS;
}
