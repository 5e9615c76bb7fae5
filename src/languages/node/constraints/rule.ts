import type ts from "typescript";

/** Says what is wrong with one node of a syntax tree, if anything is. */
export type ConstraintRule = (node: ts.Node) => string | undefined;

/** A node and all that lies within it, but for what is inside the nodes that are not entered. */
export function nodesIn(root: ts.Node, enters: (node: ts.Node) => boolean = () => true): ts.Node[] {
  const nodes = [root];
  for (const node of nodes)
    if (node === root || enters(node)) node.forEachChild((child) => void nodes.push(child));
  return nodes;
}
