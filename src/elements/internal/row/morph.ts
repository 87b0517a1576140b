/** The list's tab stop sets this on what is drawn, and a template knows nothing of it. */
const isOurs = (name: string): boolean => name !== 'tabindex';

/** Makes a node like another, and keeps all that it can of it, so that selection, focus and scroll offsets stay. */
export function morph(node: ChildNode, like: ChildNode): void {
  if (node.nodeName !== like.nodeName) return node.replaceWith(like);
  if (node.nodeType === Node.TEXT_NODE) {
    const [text, { data }] = [node as Text, like as Text];
    if (data.startsWith(text.data)) {
      if (data.length > text.length) text.appendData(data.slice(text.length));
    } else if (text.data.startsWith(data)) text.deleteData(data.length, text.length);
    else text.data = data;
    return;
  }
  const [element, model] = [node as Element, like as Element];
  for (const name of element.getAttributeNames().filter(isOurs))
    if (!model.hasAttribute(name)) element.removeAttribute(name);
  for (const { name, value } of model.attributes) {
    if (element.getAttribute(name) !== value && (isOurs(name) || !element.hasAttribute(name)))
      element.setAttribute(name, value);
  }
  const [have, wanted] = [[...element.childNodes], [...model.childNodes]];
  for (const extra of have.slice(wanted.length)) extra.remove();
  wanted.forEach((child, at) => (have[at] ? morph(have[at], child) : element.append(child)));
}
