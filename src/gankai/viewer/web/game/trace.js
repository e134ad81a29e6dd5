/** Reading a trace. It follows `gankai.reasons.text`. */

/** @import {Outline, Trace} from "./types.js" */

/** The last answer of each node that was visited. @param {Trace} trace */
export function outcomesOf(trace) {
  return new Map(trace.nodes.map((node, at) => [node, trace.statuses[at]]));
}

/** The nodes that decided the tick, root first: all that run, or else the last to succeed.
 * @param {Outline} outline @param {Trace} trace */
export function activeBranch(outline, trace) {
  const outcomes = outcomesOf(trace);
  const running = [...outcomes.keys()].filter((node) => outcomes.get(node) === "running");
  if (running.length) return running.sort((a, b) => a - b);
  /** @type {Map<number, number>} */
  const lastSuccess = new Map();
  for (const node of trace.nodes) {
    if (outcomes.get(node) === "success") lastSuccess.set(outline.nodes[node].parent, node);
  }
  const branch = [];
  for (let node = lastSuccess.get(-1); node !== undefined; node = lastSuccess.get(node)) {
    branch.push(node);
  }
  return branch;
}
