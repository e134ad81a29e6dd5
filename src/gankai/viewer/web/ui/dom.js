/**
 * Panels are functions from a scene to a description of elements, and `render` changes only what
 * differs, so hovering, focus and scrolling survive. Strings only ever become text or attribute
 * values: no name from a replay is parsed as markup.
 *
 * @typedef {Record<string, unknown>} Props
 * @typedef {{tag: string, props: Props, children: Child[]}} View
 * @typedef {View | string | number | false | null | undefined} Part
 * @typedef {Part | Part[] | Part[][]} Child
 */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, Props>} */
const applied = new WeakMap();
/** @type {WeakMap<HTMLCanvasElement, string>} */
const addresses = new WeakMap();

/** Describes an element. @param {string} selector A tag and its classes, as in "button.wide".
 * @param {Props | Child} [first] Attributes, `style` and handlers, or else the first child.
 * @param {Child[]} children @returns {View} */
export function h(selector, first, ...children) {
  const isProps = first instanceof Object && !Array.isArray(first) && !("children" in first);
  const props = /** @type {Props} */ (isProps ? first : {});
  if (!isProps) children.unshift(/** @type {Child} */ (first));
  const [tag, ...classes] = selector.split(".");
  const names = [...classes, props.class].filter(Boolean).join(" ");
  return { tag, props: { ...props, class: names || undefined }, children };
}

/** Patches an element's children to match. @param {Element} parent @param {Child[]} children */
export function render(parent, ...children) {
  let node = parent.firstChild;
  for (const part of children.flat(3)) {
    if (part === false || part === null || part === undefined || part === "") continue;
    const fits = node?.nodeName.toLowerCase() === (typeof part === "object" ? part.tag : "#text");
    const current = node && fits ? node : create(parent, part);
    if (!node) parent.append(current);
    else if (!fits) node.replaceWith(current);
    if (typeof part === "object") update(/** @type {HTMLElement} */ (current), part);
    else if (current.nodeValue !== String(part)) current.nodeValue = String(part);
    node = current.nextSibling;
  }
  while (node) {
    const next = node.nextSibling;
    node.remove();
    node = next;
  }
}

/** @param {Element} parent @param {View | string | number} part @returns {ChildNode} */
function create(parent, part) {
  if (typeof part !== "object") return document.createTextNode("");
  const drawn = part.tag === "svg" || parent.namespaceURI === SVG;
  return drawn ? document.createElementNS(SVG, part.tag) : document.createElement(part.tag);
}

/** @param {HTMLElement} element @param {View} view */
function update(element, { props, children }) {
  const before = applied.get(element) ?? {};
  for (const name in { ...before, ...props }) {
    const value = props[name];
    if (value === before[name]) continue;
    if (name.startsWith("on")) Object.assign(element, { [name]: value ?? null });
    else if (name === "style") element.style.cssText = String(value ?? "");
    else if (name.startsWith("aria-") && value === false) element.setAttribute(name, "false");
    else if (value === undefined || value === false) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
  applied.set(element, props);
  render(element, ...children);
}

/** An element that must exist. @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/** A picture that is drawn at twice its size, to be sharp on any screen.
 * @param {(pixels: number) => HTMLCanvasElement} draw @param {number} size */
export function image(draw, size, title = "") {
  const canvas = draw(size * 2);
  if (!addresses.has(canvas)) addresses.set(canvas, canvas.toDataURL());
  const height = Math.round((size * canvas.height) / canvas.width);
  const src = addresses.get(canvas);
  return h("img", { src, width: size, height, alt: title, title: title || undefined });
}
