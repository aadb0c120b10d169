// Elements are only ever built from these helpers, which set text as text. The page's content
// policy forbids innerHTML, so nothing that a contestant wrote can become markup.

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => void)>} Attributes */

/**
 * A function is a listener: `onclick`. False or undefined removes the attribute.
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === false || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
  return element;
}

/**
 * Replaces an element's children.
 * @template {Element} E
 * @param {E} element
 * @param {(Child | Child[])[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat()) {
    if (child instanceof Node) element.append(child);
    else if (child || child === 0) element.append(String(child));
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(set(document.createElement(tag), attributes), ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), ...children);
}

const icons = {
  first: "M3 3h2v10H3zM13 3v10L6 8z",
  previous: "M10 2.6 11.4 4l-4 4 4 4-1.4 1.4L4.6 8z",
  next: "M6 2.6 4.6 4l4 4-4 4L6 13.4 11.4 8z",
  last: "M11 3h2v10h-2zM3 3v10l7-5z",
  play: "M4.5 2.5v11L13.5 8z",
  pause: "M4 3h3v10H4zM9 3h3v10H9z",
  plus: "M7 3h2v4h4v2H9v4H7V9H3V7h4z",
  minus: "M3 7h10v2H3z",
  fit: "M2 2h5v2H4v3H2zM9 2h5v5h-2V4H9zM2 9h2v3h3v2H2zM12 9h2v5H9v-2h3z",
  theme: "M8 1a7 7 0 0 0 0 14A7 7 0 0 0 8 1zm0 1.5a5.5 5.5 0 0 1 0 11z",
};

/** @typedef {keyof typeof icons} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 16 16", "aria-hidden": true },
    svg("path", { d: icons[name] }),
  );
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => void} onclick
 * @param {string} [key] its shortcut, as KeyboardEvent.key names it
 */
export function iconButton(name, label, onclick, key) {
  const attributes = { class: "square", title: label, "aria-label": label, "data-key": key, onclick };
  return html("button", attributes, icon(name));
}

/**
 * @param {Child} title
 * @param {(Child | Child[])[]} children
 */
export function section(title, ...children) {
  return html("section", {}, html("h3", {}, title), ...children);
}

/** @param {[Child, Child][]} facts pairs of a name and a value */
export function factList(facts) {
  const items = facts.map(([name, value]) => html("div", {}, html("dt", {}, name), html("dd", {}, value)));
  return html("dl", { class: "facts" }, items);
}

/** @param {[string, SVGElement][]} entries a meaning and its mark, drawn around 0,0 in a unit square */
export function legend(entries) {
  const items = entries.map(([meaning, mark]) =>
    html("li", {}, svg("svg", { viewBox: "-.5 -.5 1 1", "aria-hidden": true }, mark), meaning),
  );
  return html("ul", { class: "legend" }, items);
}

/**
 * Where a pointer is, in a drawing's own coordinates.
 * @param {SVGSVGElement} drawing
 * @param {MouseEvent} event
 */
export function pointIn(drawing, event) {
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(drawing.getScreenCTM()?.inverse());
}
