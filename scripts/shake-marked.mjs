/** What src/text/blocks.ts uses of marked, and what it overrides or never turns on. */
const EXPORTS = ['Lexer', 'Tokenizer'];
const CALLED = ['constructor', 'blockTokens'];
const UNUSED = ['html', 'def', 'lheading', 'pedantic', 'breaks', 'anyPunctuation', 'tag'];
const UNUSED_METHODS = ['table'];

/**
 * Leaves only the block lexer of marked. Bundlers keep all of it, since they never drop a method or a table's
 * entry, and its inline rules take longer to compile than Lit takes to load. This keeps a declaration, a method or
 * an entry only if code that is kept names it.
 */
export const shakeMarked = () => ({
  name: 'shake-marked',
  transform(code, id) {
    if (!id.endsWith('/marked.esm.js')) return null;
    const { body } = this.parse(code);
    const exported = body
      .flatMap((node) => node.specifiers ?? [])
      .filter((each) => EXPORTS.includes(each.exported.name));
    const declarations = body.flatMap((node) => node.declarations ?? (node.type === 'FunctionDeclaration' ? node : []));
    const kept = reachable(declarations, [...exported.map(({ local }) => local.name), ...CALLED]);
    const textOf = ({ start, end }) => code.slice(start, end);

    function print(declaration) {
      let [text, from] = [declaration.init ? 'var ' : '', declaration.start];
      for (const member of membersOf(declaration).filter((each) => !kept.has(each))) {
        text += code.slice(from, member.start);
        from = member.end + Number(code[member.end] === ',');
      }
      return `${text}${code.slice(from, declaration.end)};`;
    }
    const lines = declarations.filter((each) => kept.has(each)).map(print);
    return { code: [...lines, `export { ${exported.map(textOf)} };`].join('\n'), map: null };
  },
});

/** A class's methods and fields, or an object's entries. */
function membersOf({ init }) {
  const members = init?.type === 'ClassExpression' ? init.body.body : (init?.properties ?? []);
  return members.filter(({ key }) => key);
}

function reachable(declarations, roots) {
  const [names, kept] = [new Set(roots), new Set()];
  function keep(unit, name, inner = []) {
    if (kept.has(unit) || !names.has(name) || UNUSED.includes(name)) return;
    if (unit.kind === 'method' && UNUSED_METHODS.includes(name)) return;
    kept.add(unit);
    (function visit(node) {
      if (node.type === 'Identifier') names.add(node.name);
      for (const child of Object.values(node).flat()) if (child?.type && !inner.includes(child)) visit(child);
    })(unit);
  }
  for (let before = -1; before < kept.size;) {
    before = kept.size;
    for (const declaration of declarations) {
      keep(declaration, declaration.id.name, membersOf(declaration));
      if (kept.has(declaration)) for (const member of membersOf(declaration)) keep(member, member.key.name);
    }
  }
  return kept;
}
