/**
 * Takes the comments and layout out of Lit's css`` and html`` literals, which minifiers leave alone.
 * In markup a run of white space becomes one space, so that what is shown does not change.
 */
export const compactTemplates = () => ({
  name: 'compact-templates',
  transform(code, id) {
    if (!id.endsWith('.ts') || !/(css|html|svg)`/.test(code)) return null;
    const edits = [];
    const visit = (node) => {
      const compact = node.type === 'TaggedTemplateExpression' && COMPACTORS[node.tag.name];
      for (const { start, value } of compact ? node.quasi.quasis : []) {
        // Parsers differ on whether a piece starts at its delimiter.
        const from = code.indexOf(value.raw, start);
        edits.push([from, from + value.raw.length, compact(value.raw)]);
      }
      for (const child of Object.values(node).flat()) if (child?.type) visit(child);
    };
    visit(this.parse(code));
    for (const [from, to, text] of edits.sort(([a], [b]) => b - a)) code = code.slice(0, from) + text + code.slice(to);
    return { code, map: null };
  },
});

const markup = (text) => text.replace(/\s+/g, ' ');
const css = (text) =>
  markup(text.replace(/\/\*[^]*?\*\//g, ''))
    .replace(/ ?([{};,>]) ?/g, '$1')
    .replaceAll(': ', ':')
    .replaceAll(';}', '}');

const COMPACTORS = { css, html: markup, svg: markup };
