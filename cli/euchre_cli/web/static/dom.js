// Building elements. Strings only ever become text nodes, so a name can never become markup.

const SVG = "http://www.w3.org/2000/svg";

export const byId = (id) => document.getElementById(id);

export const el = (tag, attributes, ...children) =>
  furnish(document.createElement(tag), attributes, children);

export const svg = (tag, attributes, ...children) =>
  furnish(document.createElementNS(SVG, tag), attributes, children);

// `onclick` and its like are listeners, and `--name` is a CSS variable.
function furnish(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (value === false || value === null || value === undefined) continue;
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) node.style.setProperty(name, value);
    else node.setAttribute(name, value === true ? "" : value);
  }
  return fill(node, children);
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return node;
}

// Redraws, and gives the focus back to the element with the same `data-key`.
export function keepingFocus(redraw) {
  const key = document.activeElement?.dataset?.key;
  redraw();
  if (key)
    document.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

export const classes = (...names) => names.filter(Boolean).join(" ");

export const unseen = (text) => el("span", { class: "unseen" }, text);

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const titled = (name) => capital(name.replaceAll("_", " "));

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const signed = (number) =>
  String(number).startsWith("-") ? String(number).replace("-", "−") : `+${number}`;

export const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

// Browsers may refuse storage, and a page must work without it.
export function recall(storage, key) {
  try {
    return window[storage].getItem(key);
  } catch {
    return null;
  }
}

export function remember(storage, key, value) {
  try {
    window[storage].setItem(key, value);
  } catch {
    // The setting then lasts only as long as the page.
  }
}
