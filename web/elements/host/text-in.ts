/** Page editors turn line ends into `<br>`, and documentation tools add a Copy button to code. */
export function textIn(parent: Node): string {
  const textOf = (node: Node): string => {
    if (node instanceof Text) return node.data;
    if (!(node instanceof Element) || node.matches("[slot], button")) return "";
    return node.matches("br") ? "\n" : textIn(node);
  };
  return Array.from(parent.childNodes, textOf).join("");
}
