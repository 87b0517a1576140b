import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';

/** What a browser has and Node has not. The rules on imports are in .dependency-cruiser.mjs. */
const DOM_GLOBALS = Object.keys(globals.browser).filter((name) => !(name in globals.node));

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
  { files: ['src/{text,model,sources,samples,cli}/**'], rules: { 'no-restricted-globals': ['error', ...DOM_GLOBALS] } },
  {
    files: ['src/frameworks/**'],
    // A framework learns of new tags when an interface of its own is extended.
    rules: { '@typescript-eslint/no-empty-object-type': 'off', '@typescript-eslint/no-namespace': 'off' },
  },
  {
    files: ['{test,e2e}/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: "ExpressionStatement > CallExpression[callee.object.name='fc'][callee.property.name='assert']",
          message: 'Await it, or its test passes whatever it finds.',
        },
      ],
    },
  },
  {
    files: ['test/**'],
    languageOptions: { globals: globals.mocha },
    // Chai asserts with getters, and tests hand in wrong types on purpose.
    rules: { '@typescript-eslint/no-unused-expressions': 'off', '@typescript-eslint/no-explicit-any': 'off' },
  },
);
