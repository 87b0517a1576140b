import { findTerms, type Query } from '../../../model/search/index.js';

/** Elements that a phrase runs through; any other parts the words on either side of it. */
const INLINE = /^(A|EM|STRONG|DEL|CODE|SPAN|BDI)$/;

/** Wraps a query's words and phrases in `<mark>`, also where one runs from plain text into bold. */
export function markTerms<Content extends Node>(content: Content, query: Query): Content {
  const pieces: [node: Text, start: number][] = [];
  let displayed = '';
  const gather = (node: Node): void => {
    if (node instanceof Text) {
      pieces.push([node, displayed.length]);
      displayed += node.data;
    } else {
      const edge = INLINE.test(node.nodeName) ? '' : '\n';
      displayed += edge;
      node.childNodes.forEach(gather);
      displayed += edge;
    }
  };
  gather(content);

  // Backwards, so that splitting a node leaves the offsets before it as they were.
  for (const [from, to] of findTerms(displayed, query).reverse()) {
    for (let at = pieces.length - 1; at >= 0; at--) {
      const [node, start] = pieces[at];
      if (start >= to) pieces.pop();
      else if (start + node.length <= from) break;
      else {
        if (to - start < node.length) node.splitText(to - start);
        const hit = node.splitText(Math.max(0, from - start));
        const mark = document.createElement('mark');
        hit.replaceWith(mark);
        mark.append(hit);
      }
    }
  }
  return content;
}
