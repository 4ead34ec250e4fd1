import js from '@eslint/js';
import globals from 'globals';

// Paths start at the project's root, where ESLint must run to reach the benchmarks.
export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      'no-shadow': 'error',
      'no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['web/**', 'bindings/js/**'],
    languageOptions: { globals: globals.browser },
    rules: {
      // Names that players type must stay text.
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({ property })),
      ],
    },
  },
  {
    files: ['web/tests/**', 'web/site/{assemble,building,one_file}.js', 'bindings/js/{assemble,sharing,package/node}.js', 'benchmarks/**', 'examples/**'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
