// Calls a learner's function on the JSON object on standard input, and prints its answer as JSON.
// Node loads this before the source, whose last line hands the function over.
"use strict";

const fs = require("fs");

/** @typedef {{ kind: string, dimensions: number }} Type */
/** @typedef {{ arguments: Type[], answer: Type, changed: number | null }} Signature */
/** @typedef {new (value: number) => any} NodeClass */
/** @typedef {{ ListNode: NodeClass, TreeNode: NodeClass }} NodeClasses */

/** @type {unknown[]} */
const values = Object.values(JSON.parse(fs.readFileSync(0, "utf8")));
process.stdout.write = process.stderr.write.bind(process.stderr);

class ListNode {
  /** @param {ListNode | null} next */
  constructor(val = 0, next = null) {
    this.val = val;
    this.next = next;
  }
}

class TreeNode {
  /**
   * @param {TreeNode | null} left
   * @param {TreeNode | null} right
   */
  constructor(val = 0, left = null, right = null) {
    this.val = val;
    this.left = left;
    this.right = right;
  }
}

/**
 * Ends the run with a reason, and no trace of the harness's own stack.
 * @param {string} reason
 * @returns {never}
 */
function fail(reason) {
  process.stderr.write(`${reason}\n`);
  process.exit(1);
}

/**
 * @param {number[]} numbers
 * @param {NodeClass} Node
 */
function toList(numbers, Node) {
  return numbers.reduceRight((next, val) => Object.assign(new Node(val), { val, next }), null);
}

/**
 * @param {(number | null)[]} levels
 * @param {NodeClass} Node
 */
function toTree(levels, Node) {
  const nodes = levels.map((val) =>
    val === null ? null : Object.assign(new Node(val), { val, left: null, right: null }),
  );
  let child = 1;
  for (const node of nodes.filter((node) => node !== null)) {
    node.left = nodes[child++] ?? null;
    node.right = nodes[child++] ?? null;
  }
  return nodes[0] ?? null;
}

/**
 * @param {any} value
 * @param {Type} type
 * @param {NodeClasses} classes
 * @returns {unknown}
 */
function toArgument(value, { kind, dimensions }, classes) {
  if (kind !== "ListNode" && kind !== "TreeNode") return value;
  if (dimensions === 0) return (kind === "ListNode" ? toList : toTree)(value, classes[kind]);
  const inner = { kind, dimensions: dimensions - 1 };
  return Array.from(value, (element) => toArgument(element, inner, classes));
}

/**
 * Fails unless all that can be reached are nodes, none of them from itself. Subtrees that are only
 * shared make no cycle.
 * @param {any} first
 * @param {string[]} links
 * @param {string} whole
 */
function checkNodes(first, links, whole) {
  const open = new Set();
  const pending = [{ node: first, isDone: false }];
  for (let visit; (visit = pending.pop()); ) {
    const { node, isDone } = visit;
    if (isDone) {
      open.delete(node);
    } else if (node !== null && node !== undefined) {
      if (typeof node !== "object" || !("val" in node)) fail(`the ${whole} holds something that is not a node`);
      if (open.has(node)) fail(`the ${whole} has a cycle`);
      open.add(node);
      pending.push({ node, isDone: true }, ...links.map((link) => ({ node: node[link], isDone: false })));
    }
  }
}

/** @param {any} head */
function fromList(head) {
  checkNodes(head, ["next"], "list");
  const numbers = [];
  for (let node = head; node; node = node.next) numbers.push(node.val);
  return numbers;
}

/** @param {any} root */
function fromTree(root) {
  checkNodes(root, ["left", "right"], "tree");
  const nodes = [root];
  for (const node of nodes) {
    if (node) nodes.push(node.left, node.right);
  }
  while (nodes.length > 0 && !nodes.at(-1)) nodes.pop();
  return nodes.map((node) => (node ? node.val : null));
}

/**
 * @param {unknown} value
 * @param {Type} type
 * @returns {string}
 */
function show(value, { kind, dimensions }) {
  if (dimensions === 0 && (kind === "ListNode" || kind === "TreeNode")) {
    return show((kind === "ListNode" ? fromList : fromTree)(value), { kind: "Int", dimensions: 1 });
  }
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const inner = { kind, dimensions: dimensions - 1 };
    return `[${Array.from(/** @type {unknown[]} */ (value), (element) => show(element, inner)).join(", ")}]`;
  }
  return typeof value === "string" ? JSON.stringify(value) : String(value);
}

/**
 * @param {(...values: unknown[]) => unknown} solution
 * @param {Signature} signature
 * @param {NodeClasses} classes The source's own, where it has them.
 */
function banryeCall(solution, signature, classes) {
  const given = signature.arguments.map((type, position) => toArgument(values[position], type, classes));
  const result = solution(...given);
  const answer = signature.changed === null ? result : given[signature.changed];
  fs.writeFileSync(1, `${show(answer, signature.answer)}\n`);
}

/**
 * Gives the source a name that LeetCode takes from a package. The package is loaded at first use.
 * @param {string} name
 * @param {string} from
 */
function imply(name, from) {
  /** @param {unknown} value */
  const set = (value) => Object.defineProperty(globalThis, name, { value, writable: true });
  const get = () => (name === "_" ? require(from) : require(from)[name]);
  Object.defineProperty(globalThis, name, { get, set, configurable: true });
}

for (const [name, from] of JSON.parse(process.env.BANRYE_IMPLIED ?? "[]")) imply(name, from);
Object.assign(globalThis, { banryeCall, ListNode, TreeNode });
