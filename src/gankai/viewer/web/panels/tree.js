/** A behaviour tree as it was ticked: the active branch lit, and each comparison's numbers. */

import { noteText, splitCamelCase } from "../game/format.js";
import { unitOf } from "../game/measures.js";
import { activeBranch, outcomesOf } from "../game/trace.js";
import { h } from "../ui/dom.js";

/** @import {Outline, OutlineNode, Trace} from "../game/types.js" */
/** @import {View} from "../ui/dom.js" */

const MAX_ROWS = 2000;
const MAX_DEPTH = 200;
/** What a leaf's tag leaves unsaid. A gank is an order, but has a target and no place. */
const GLOSSES = new Map([
  ["HasOrder", "with a place to go to"],
  ["PickAlly", "by the ally's health"],
]);

/** @param {OutlineNode} node */
function titleOf(node) {
  return node.name || splitCamelCase(node.tag);
}

/** The rows of a tree, for one trace. */
export class TreeView {
  /** @param {Outline} outline @param {Trace} trace */
  constructor(outline, trace) {
    this.nodes = outline.nodes;
    this.outcomes = outcomesOf(trace);
    this.branch = activeBranch(outline, trace);
    this.active = new Set(this.branch);
    /** @type {number[][]} */
    this.children = this.nodes.map(() => []);
    for (const [index, node] of this.nodes.entries()) this.children[node.parent]?.push(index);
    /** By node, and under -1 for the whole decision. Each text has its unit.
     * @type {Map<number, Map<string, string>>} */
    this.notes = new Map();
    for (const note of trace.notes) {
      const text = noteText(note).replace(" >= ", " ≥ ");
      const unit = note.operator ? unitOf(note.label) : "";
      this.notes.set(note.node, (this.notes.get(note.node) ?? new Map()).set(text, unit));
    }
  }

  /** The names along the active branch, without the root's. */
  get doing() {
    const named = this.branch.filter((node) => node > 0 && this.hasMeaning(node));
    return named.map((node) => titleOf(this.nodes[node]));
  }

  /** Every node. */
  whole() {
    /** @type {number[]} */
    const depths = [];
    return this.nodes.slice(0, MAX_ROWS).map((node, index) => {
      depths[index] = (depths[node.parent] ?? -1) + 1;
      const text = node.name ? `${node.name} (${node.tag})` : node.tag;
      return this.row(index, depths[index], text);
    });
  }

  /** The active branch and what stands beside it, without the nodes that only give structure.
   * A branch that did not run shows just the checks that decided it.
   * @returns {View[]} */
  brief(index = 0, depth = 0, nesting = 0) {
    const children = this.children[index];
    if (!children || nesting > MAX_DEPTH) return [];
    const below = (/** @type {number} */ level) =>
      children.flatMap((child) => this.brief(child, level, nesting + 1)).slice(0, MAX_ROWS);
    const open = this.active.has(index) || index === 0;
    if (this.isCheck(index)) return [this.check(index, depth)];
    if (index === 0 || !this.hasMeaning(index)) {
      return this.outcomes.has(index) || index === 0 ? below(depth) : [];
    }
    const row = this.row(index, depth, titleOf(this.nodes[index]));
    if (open) return [row, ...below(depth + 1)];
    const checks = this.checksUnder(index);
    const telling = checks.filter((check) => this.notes.has(this.leafOf(check)));
    const shown = [...new Set([...telling, ...checks.slice(-1)])];
    return [row, ...shown.map((check) => this.check(check, depth + 1))];
  }

  /** @param {number} index */
  hasMeaning(index) {
    return Boolean(this.nodes[index].name) || !this.children[index].length || this.notes.has(index);
  }

  /** A leaf, or an inverted leaf, which reads as one line. @param {number} index */
  isCheck(index) {
    return !this.children[this.leafOf(index)].length;
  }

  /** @param {number} index */
  leafOf(index) {
    return this.nodes[index].tag === "Inverter" ? (this.children[index][0] ?? index) : index;
  }

  /** Those that were asked, in order. @param {number} index */
  checksUnder(index) {
    const checks = [];
    const waiting = [index];
    for (let node = waiting.pop(); node !== undefined; node = waiting.pop()) {
      if ((this.outcomes.get(node) ?? "halted") === "halted") continue;
      if (this.isCheck(node)) checks.push(node);
      else for (const child of this.children[node].toReversed()) waiting.push(child);
    }
    return checks;
  }

  /** @param {number} index @param {number} depth */
  check(index, depth) {
    const leaf = this.leafOf(index);
    const title = titleOf(this.nodes[leaf]);
    const inverted = this.nodes[index].name || `Not: ${title}`;
    return this.row(index, depth, leaf === index ? title : inverted, leaf);
  }

  /** @param {number} index @param {number} depth @param {string} text
   * @param {number} [leaf] Whose ports and notes to show. */
  row(index, depth, text, leaf = index) {
    const status = this.outcomes.get(index) ?? "unasked";
    const notes = [...(this.notes.get(leaf) ?? [])];
    const ports = [GLOSSES.get(this.nodes[leaf].tag), this.nodes[leaf].ports]
      .filter(Boolean)
      .join(" ");
    return h(
      "li",
      {
        class: `${status}${this.active.has(index) ? " active" : ""}`,
        style: `--depth:${depth}`,
        title: `${this.nodes[index].tag}: ${status}`,
      },
      h("span.node", text),
      ports && h("span.ports", ports),
      notes.map(([note, unit]) => [h("span.note", note), unit && h("small.unit", unit)]),
    );
  }
}
