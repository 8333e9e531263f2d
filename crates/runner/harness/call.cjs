// Calls a learner's function on the JSON object on standard input, and prints its answer as JSON.
// Node loads this before the source, whose last line hands the function over.
"use strict";

const fs = require("fs");

/** @typedef {{ kind: string, dimensions: number }} Type */
/** @typedef {{ arguments: Type[], answer: Type, converts: boolean, changed: number | null }} Signature */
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
 * LeetCode writes an answer as its declared type, so there 1 will do for true, and "3" for 3.
 * @param {unknown} value
 * @param {string} kind
 */
function converted(value, kind) {
  if (kind === "Bool" && (value === 0 || value === 1)) return value === 1;
  const isInteger = typeof value === "string" && /^(0|-?[1-9]\d*)$/.test(value);
  return isInteger && (kind === "Int" || kind === "Long") ? BigInt(value) : value;
}

/**
 * @param {unknown} value
 * @param {Type} type
 * @param {boolean} converts
 * @returns {string}
 */
function show(value, { kind, dimensions }, converts) {
  if (dimensions === 0 && (kind === "ListNode" || kind === "TreeNode")) {
    return show((kind === "ListNode" ? fromList : fromTree)(value), { kind: "Int", dimensions: 1 }, converts);
  }
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const inner = { kind, dimensions: dimensions - 1 };
    const elements = Array.from(/** @type {unknown[]} */ (value), (element) => show(element, inner, converts));
    return `[${elements.join(", ")}]`;
  }
  const scalar = converts ? converted(value, kind) : value;
  return typeof scalar === "string" ? JSON.stringify(scalar) : String(scalar);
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
  fs.writeFileSync(1, `${show(answer, signature.answer, signature.converts)}\n`);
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
