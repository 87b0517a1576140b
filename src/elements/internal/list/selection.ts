/** The selection, with its ends inside a shadow root where they are there. The browsers that we support have three ways. */
export function selectedRange(root: ShadowRoot): AbstractRange | undefined {
  const selection = root.ownerDocument.getSelection();
  if (!selection?.getComposedRanges) {
    const own = (root as { getSelection?: () => Selection | null }).getSelection?.() ?? selection;
    return own?.rangeCount ? own.getRangeAt(0) : undefined;
  }
  try {
    return selection.getComposedRanges({ shadowRoots: [root] })[0];
  } catch {
    return selection.getComposedRanges(root as never)[0];
  }
}
