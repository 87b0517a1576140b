import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';

/** What each folder of src/ may import. docs/architecture.md draws the same arrows. */
const LAYERS = {
  text: [],
  model: ['text'],
  elements: ['model', 'text'],
  sources: ['model'],
  samples: ['sources', 'model'],
  console: ['elements', 'sources', 'model'],
  frameworks: ['console'],
  react: ['frameworks', 'elements', 'console', 'model'],
  cli: ['sources', 'model', 'samples'],
};
const WITHOUT_DOM = ['text', 'model', 'sources', 'samples', 'cli'];

const layerRules = Object.entries(LAYERS).map(([layer, allowed]) => {
  const barred = Object.keys(LAYERS).filter((other) => other !== layer && !allowed.includes(other));
  const regex = `^(\\.\\./)+(${barred.join('|')})/`;
  const message = `${layer} may import only: ${allowed.join(', ') || 'nothing'}.`;
  return {
    files: [`src/${layer}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ regex, message }] }],
      'no-restricted-syntax': [
        'error',
        { selector: `ImportExpression[source.value=/${regex.replaceAll('/', '\\x2f')}/]`, message },
      ],
      'no-restricted-globals': WITHOUT_DOM.includes(layer) ? ['error', 'window', 'document', 'HTMLElement'] : 'off',
    },
  };
});

export default ts.config(
  { ignores: ['**/dist', '**/node_modules', 'storybook-static', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['src/**'],
    extends: [lit.configs['flat/recommended'], wc.configs['flat/recommended']],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  ...layerRules,
  {
    files: ['src/frameworks/**'],
    // A framework learns of new tags when an interface of its own is extended.
    rules: { '@typescript-eslint/no-empty-object-type': 'off', '@typescript-eslint/no-namespace': 'off' },
  },
  {
    files: ['test/**'],
    languageOptions: { globals: globals.mocha },
    // Chai asserts with getters, and tests hand in wrong types on purpose.
    rules: { '@typescript-eslint/no-unused-expressions': 'off', '@typescript-eslint/no-explicit-any': 'off' },
  },
);
