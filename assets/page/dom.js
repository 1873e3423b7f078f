// Making elements. A string is only ever added as text, so no name or message can become markup.

/** @typedef {Node | string | false | null | undefined} Child */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} classes
 * @param {Child[]} children
 */
export function element(tag, classes, ...children) {
  const made = document.createElement(tag);
  made.className = classes;
  for (const child of children) if (child) made.append(child);
  return made;
}

/**
 * Adds a shape to a drawing.
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
export function draw(parent, tag, attributes = {}) {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
  return parent.appendChild(shape);
}
