// The direction of imports, types included. docs/architecture.md draws the same arrows.

/** The other folders of src/ that each may import. */
const LAYERS = {
  text: [],
  model: ['text'],
  sources: ['model', 'text'],
  samples: ['sources', 'model'],
  elements: ['model', 'text'],
  console: ['elements', 'sources', 'model'],
  frameworks: ['console'],
  react: ['frameworks', 'console', 'elements', 'model'],
  cli: ['samples', 'sources', 'model', 'text'],
};
const VIRTUALIZER = '^src/elements/internal/virtualizer/';

const layerRules = Object.entries(LAYERS).map(([layer, allowed]) => ({
  name: `layer-${layer}`,
  comment: `Of the other folders in src/, ${layer} may import only: ${allowed.join(', ') || 'none'}.`,
  from: { path: `^src/${layer}/` },
  to: {
    pathNot: [`^src/(${[layer, ...allowed].join('|')})/`, 'node_modules/', '^package\\.json$'],
    dependencyTypesNot: ['core'],
  },
}));

const rules = [
  { name: 'no-cycle', comment: 'Files import in one direction.', from: {}, to: { circular: true } },
  {
    name: 'unresolved',
    comment: 'An import that cannot be followed would escape the other rules.',
    from: {},
    to: { couldNotResolve: true },
  },
  ...layerRules,
  {
    name: 'no-drawing',
    comment: 'This folder runs without a DOM, and leaves templates and icons to the elements.',
    from: { path: '^src/(text|model|sources|samples|cli)/' },
    to: { path: 'node_modules/(lit|lit-html|lit-element|@lit|@floating-ui|lucide|react|react-dom)/' },
  },
  {
    name: 'no-node',
    comment: 'All but the command line runs in a browser.',
    from: { pathNot: '^src/cli/' },
    to: { dependencyTypes: ['core'] },
  },
  {
    name: 'virtualizer-stands-alone',
    comment: 'The virtualizer knows nothing of rows or episodes.',
    from: { path: VIRTUALIZER },
    to: { pathNot: [VIRTUALIZER, '^src/elements/internal/page\\.ts$'] },
  },
];

export default {
  forbidden: rules.map((rule) => ({ severity: 'error', ...rule })),
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'types', 'default'] },
  },
};
