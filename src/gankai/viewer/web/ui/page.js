/** What every page shares: the data that came with it, its mark, and how it reports trouble. */

import { h, render } from "./dom.js";

/** @import {Child} from "./dom.js" */

/** The text of a data element that `gankai.viewer.page` wrote. @param {string} id */
export function enclosed(id) {
  return document.getElementById(id)?.textContent ?? "";
}

/** Runs a page. Whatever goes wrong, then or later, is shown to the reader.
 * @param {(start: any) => unknown} main Is given the page's data. */
export async function open(main) {
  addEventListener("error", (event) => fail(event.error ?? event.message));
  addEventListener("unhandledrejection", (event) => fail(event.reason));
  // Otherwise the space bar would press the last button clicked as well.
  addEventListener("click", (event) => {
    if (event.detail && event.target instanceof Element) event.target.closest("button")?.blur();
  });
  try {
    // For the browser's console, the tests and the benchmark.
    Object.assign(globalThis, { gankai: await main(JSON.parse(enclosed("start"))) });
  } catch (error) {
    fail(error);
  }
}

/** @param {unknown} error */
export function fail(error) {
  const message = error instanceof Error ? error.message : String(error);
  dialog(h("h2", {}, "This cannot be shown"), h("p", { role: "alert" }, message));
}

/** Shows a dialog in place of any other. @param {Child[]} content */
export function dialog(...content) {
  const box = document.querySelector("dialog") ?? document.createElement("dialog");
  document.body.append(box);
  box.close();
  render(
    box,
    ...content,
    h("button.close", { "aria-label": "Close", onclick: () => box.close() }, "×"),
  );
  box.showModal();
}

/** @param {[string, string][]} keys */
export function showKeys(keys) {
  const rows = keys.map(([key, does]) => [h("dt", {}, h("kbd", {}, key)), h("dd", {}, does)]);
  dialog(h("h2", {}, "Controls"), h("dl.keys", {}, rows));
}

/** Whether a key is meant for the page, and not for the browser or a dialog.
 * @param {KeyboardEvent} event */
export function isForPage(event) {
  return !(
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    document.querySelector("dialog[open]")
  );
}

/** @param {string} [home] The lobby's address, where there is one. */
export function brand(home) {
  const mark = h(
    "svg",
    { viewBox: "0 0 24 24", width: 22, height: 22, "aria-hidden": true },
    h("path", { d: "M2 2L14 6L6 14Z", fill: "#3d9bff" }),
    h("path", { d: "M22 22L10 18L18 10Z", fill: "#ff5a52" }),
    h("circle", { cx: 12, cy: 12, r: 2, fill: "#ffd45e" }),
  );
  return h(home ? "a.brand" : "span.brand", { href: home || undefined }, mark, "gankai");
}
