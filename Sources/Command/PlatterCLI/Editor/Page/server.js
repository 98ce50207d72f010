// Calls to `platter edit`, and the types of what it answers.

/** @typedef {(string | number)[]} Path The keys and indices that lead to a value of the scene. */
/** @typedef {import("./geometry.js").Point} Point */
/** @typedef {import("./geometry.js").Rect} Rect */
/** @typedef {Record<string, string>} Variant A value for each of some axes. */

/**
 * What the user did. `Draft+Edits.swift` and `SceneEdit` say what each action means. A target is a path or a rect.
 * @typedef {{action: "set" | "append", path: Path, value: unknown}
 *   | {action: "remove" | "reveal", path: Path}
 *   | {action: "move", path: Path, to: Path}
 *   | {action: "rename", path: Path, words: string, locale: string}
 *   | {action: "addLanguage", locale: string}
 *   | {action: "add", part: NewPart, after?: Path}
 *   | {action: "activate", path: Path, isOn: boolean}
 *   | {action: "attach", path: Path, edge: string}
 *   | {action: "setReactions", path: Path, typed: string}
 *   | {action: "press", point?: Point, frame?: Rect, isSecondary?: boolean}
 *   | {action: "addCallout", target: Path | Rect}
 *   | {action: "aim", path: Path, target: Path | Rect}
 *   | {action: "cure", rule: string | null, path: Path | null}
 *   | {action: "useScreenshot", screen: object, style: string}
 *   | {action: "usePreview", image: string, size: number[]}} Edit
 */

/** @typedef {"item" | "innerItem" | "divider" | "section" | "label" | "iconBar" | "screen"} NewPart */
/** @typedef {{value: string, label: string, group?: string}} Option */

/**
 * The scene merged with the files that it extends, with every short form written out. Numbers that the page may send
 * back come as text, so that no digit is lost.
 * @typedef {object} Outline
 * @property {Entry[]} entries The menu's entries at every depth. Each is followed by its children.
 * @property {{path: Path, id: string, label: string, offset: string[]}[]} accessories
 * @property {{path: Path, number: string, text: string, target: string | null}[]} callouts
 * @property {{path: Path, rect: string[]}[]} redactions The rects that are hidden.
 * @property {SceneText[]} texts
 * @property {string | null} screen Its kind, such as "Image" or "List".
 * @property {{pick: number, region: string[] | null} | null} source The region is a frame that is lifted.
 * @property {string[] | null} crop Null unless it is a rect.
 * @property {boolean} hasPreview
 * @property {boolean} hasReactions
 * @property {boolean} isMenuPinned
 * @property {Record<string, Option[]>} variants The values that are drawn on each axis.
 * @property {string} locale The language in which its texts are given.
 */

/**
 * A text of the scene, in the outline's language.
 * @typedef {object} SceneText
 * @property {Path} path
 * @property {string} part The name of what holds it, such as "Menu".
 * @property {string} words Empty if it is missing.
 * @property {string | null} original The words that it translates, if it is a translation.
 * @property {boolean} isMissing Whether it has yet to be translated.
 */

/**
 * @typedef {object} Entry
 * @property {"item" | "section" | "divider"} kind
 * @property {Path} path
 * @property {number[]} indices Its place in each list on the way to it.
 * @property {Record<Direction, Path | null> & {before: Path, after: Path}} places Destinations for a move.
 * @property {string} title
 * @property {string} icon Empty if it has none, or has one for each appearance.
 * @property {boolean} hasIcon
 * @property {boolean} isDestructive
 * @property {boolean} isDisabled
 * @property {boolean} isSubmenu
 * @property {boolean} isActive Whether it is highlighted or open.
 */

/** @typedef {"up" | "down" | "out" | "in"} Direction */

/**
 * One key in the inspector, as `Inspector.swift` builds it. Each of the later properties belongs to some controls only.
 * @typedef {object} Field
 * @property {string} name
 * @property {string} label
 * @property {string} doc
 * @property {string} usual What the key's description gives as its default.
 * @property {Path} path
 * @property {boolean} isSet
 * @property {string} value Empty unless it is one word or number.
 * @property {{label: string, value: unknown, pictureKey: string | null}[]} forms The ways in which it can be written.
 * @property {string} form The label of the way in which it is written.
 * @property {string} control
 * @property {boolean} isOn
 * @property {number[]} range
 * @property {boolean} isWhole
 * @property {Option[]} options
 * @property {boolean} takesNumber
 * @property {{locale: string, words: string, standIn: string}[]} wordings
 * @property {{name: string, value: string}[]} parts
 * @property {Field[]} fields
 * @property {string | null} kind The key that gives a view its kind.
 * @property {{path: Path, fields: Field[], hasMore?: boolean}[]} entries
 * @property {unknown} starter The value of a new entry. Null if it must be typed.
 * @property {string} noun What a dictionary's keys name, or what one entry of a list is called.
 */

/**
 * @typedef {object} Problem
 * @property {"error" | "warning" | "note"} severity
 * @property {string} message
 * @property {string} fault The message without its reason.
 * @property {string | null} reason Why its rule exists.
 * @property {string | null} hint
 * @property {string | null} rule
 * @property {string | null} place
 * @property {number | null} line Null if it is in another file.
 * @property {Path | null} path The item or the callout that it is about.
 * @property {string | null} cure The label of a button that fixes it, if the editor can.
 */

/** @typedef {{frame: Rect, size: number}} Lettering Where a text is drawn, and the size of its font. */
/** @typedef {{path: Path, words: string, text: Lettering}} Wording A text that can be retyped on the picture. */

/**
 * Where each part lies, in the screen's points.
 * @typedef {object} Parts
 * @property {Rect} screen
 * @property {Rect | null} source
 * @property {number} candidateCount How many things the press could lift.
 * @property {Rect | null} preview
 * @property {Rect[]} menus The menu, and then each open submenu.
 * @property {Point | null} menuOrigin
 * @property {{frame: Rect, menu: number, entry: number[], text: Lettering | null}[]} rows
 * @property {{id: string, frame: Rect}[]} accessories
 * @property {{label: Rect, target: Rect}[]} callouts
 * @property {Wording[]} texts The screen's texts, while the menu is hidden.
 * @property {Wording | null} sourceText The first text of what is pressed on a drawn screen.
 * @property {boolean} isRightToLeft
 */

/** @typedef {"picture" | "screen" | "uncropped"} StageName How much of the scene is drawn. */

/**
 * @typedef {object} Picture
 * @property {Blob} png Empty if no pixel has changed.
 * @property {StageName} stage
 * @property {Rect} frame The whole picture, in the screen's points.
 * @property {Rect} drawn The part of it that was drawn.
 * @property {number} scale In pixels per point.
 * @property {{serial: number, corner: Point | null}} pixels With a corner, the PNG patches the drawing before.
 * @property {Parts} parts
 * @property {Variant} variant
 * @property {Variant[]} variants
 */

/**
 * @typedef {object} Start
 * @property {string} folder
 * @property {string | null} file The one that the command named.
 * @property {string[]} scenes
 * @property {number} uploadLimit In bytes.
 * @property {string} smallestScene
 * @property {{name: string, title: string, summary: string, text: string}[]} templates
 */

/** The status of an answer that lists what is wrong with the request. */
const UNPROCESSABLE = 422;
const LINE_FEED = 10;

/**
 * Calls the server. Both the request and the answer are one line of JSON, which may be followed by a file's bytes. Any
 * error that is thrown has a message for the user.
 * @param {string} name
 * @param {object} [fields]
 * @param {Blob} [file]
 * @returns {Promise<any>} The answer's fields, with `bytes` for its file.
 */
export async function call(name, fields = {}, file) {
  // Without a file the body stays a string, because a browser sends that faster than a blob.
  const line = `${JSON.stringify(fields)}\n`;
  const body = file ? new Blob([line, file]) : line;
  const response = await fetch(name, { method: "POST", body }).catch(() => {
    throw new Error("platter edit is no longer running. Copy any unsaved YAML before you close this page.");
  });
  if (!response.ok && response.status !== UNPROCESSABLE) throw new Error(await response.text());

  const bytes = new Uint8Array(await response.arrayBuffer());
  const lineEnd = bytes.indexOf(LINE_FEED);
  const answer = JSON.parse(new TextDecoder().decode(bytes.subarray(0, lineEnd)));
  if (!response.ok) throw new Error(answer.problems.map(describe).join(" "));
  return { ...answer, bytes: bytes.subarray(lineEnd + 1) };
}

/** @param {Problem} problem */
export function describe({ message, hint }) {
  return hint ? `${message} — ${hint}` : message;
}

/**
 * Draws a scene. The picture is null if there is an error.
 * @param {object} request
 * @returns {Promise<{picture: Picture | null, problems: Problem[]}>}
 */
export async function draw(request) {
  const { picture, problems, bytes } = await call("draw", request);
  if (!picture) return { picture, problems };

  const png = new Blob([bytes], { type: "image/png" });
  return { picture: { ...picture, png }, problems };
}

/**
 * Whether two paths, or two lists of indices, lead to the same place.
 * @param {Path | null | undefined} first
 * @param {Path | null | undefined} second
 */
export function isSamePlace(first, second) {
  return JSON.stringify(first) === JSON.stringify(second);
}

/**
 * Whether a path leads to another, or to something inside it.
 * @param {Path} path
 * @param {Path} outer
 */
export function isWithin(path, outer) {
  return isSamePlace(path.slice(0, outer.length), outer);
}
