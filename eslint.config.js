import js from '@eslint/js'
import svelte from 'eslint-plugin-svelte'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'
import imports from './scripts/import-rules.mjs'

const GAME = ['events', 'rules', 'scenes', 'campaign']

/** What each part may import. Everything points toward the events, and nothing at an app. */
const MAY_IMPORT = {
  'packages/events': [],
  'packages/rules': ['events'],
  // Only its seam.ts may import the rest of the rules.
  'packages/scenes': ['events', 'rules/kernel', 'rules/dice', 'rules/words', 'rules/seam'],
  'packages/campaign': ['events', 'rules', 'scenes'],
  'packages/turn': GAME,
  'packages/store': ['events', 'rules/kernel'],
  'packages/protocol': [...GAME, 'turn'],
  'packages/scenario': [...GAME, 'turn'],
  'packages/client': [...GAME, 'turn', 'protocol'],
  'packages/bots': [...GAME, 'turn', 'scenario'],
  'packages/chart': ['rules', 'scenario'],
  'packages/history': [...GAME, 'turn', 'protocol', 'client'],
  'apps/web': [...GAME, 'turn', 'protocol', 'scenario', 'client', 'chart', 'history'],
  'apps/server': [...GAME, 'turn', 'protocol', 'scenario', 'store', 'bots', 'chart', 'history'],
}
const PURE = [...GAME, 'turn'].map((name) => `packages/${name}`)
const WITHOUT_NODE = [...PURE, 'packages/protocol', 'packages/client', 'packages/chart', 'packages/history', 'apps/web']

const FEATURES = [
  'chronicle',
  'orders',
  'clock',
  'turn',
  'desk',
  'story',
  'regents',
  'treasury',
  'ley',
  'holdings',
  'intrigue',
  'land',
  'war',
  'effects',
  'random-events',
  'court',
  'treaties',
  'hand',
  'magic',
  'homebrew',
  'maintenance',
  'rulings',
  'amendments',
]

/** From the lowest up. A file may import its own layer, and those before it. */
const LAYERS = {
  'packages/rules/src': [
    'kernel',
    'world',
    ...FEATURES.map((name) => `features/${name}`),
    'editions',
    'assembly/orders',
    'assembly',
    'exports',
  ],
  'packages/scenes/src': ['stage', 'seam.ts', 'traditions', 'play', 'index.ts'],
}

const importDirection = Object.entries(MAY_IMPORT).map(([part, allowed]) => ({
  files: [`${part}/src/**/*.{ts,svelte}`],
  ignores: ['packages/scenes/src/seam.ts'],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^@leyline/(?!(${allowed.join('|')})(/|$))`,
            message: `${part} may import only: ${allowed.join(', ') || 'itself'}.`,
          },
          { regex: '^(\\.\\./)+((apps|packages)/)?[^/.]+/src/', message: 'Import another package by its name.' },
          ...(WITHOUT_NODE.includes(part) ? [{ regex: '^node:', message: 'This code runs in the browser too.' }] : []),
        ],
      },
    ],
  },
}))

const layering = Object.entries(LAYERS).map(([folder, layers]) => ({
  files: [`${folder}/**/*.ts`],
  rules: { 'imports/layers': ['error', folder, layers] },
}))

const IMPURE = ['performance', 'setTimeout', 'setInterval', 'fetch', 'WebSocket', 'crypto', 'process', 'globalThis']

export default defineConfig(
  globalIgnores(['**/dist/', '**/.turbo/', 'test-results/']),
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-explicit-any': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['{apps,packages}/*/src/**/*.{ts,svelte}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  importDirection,
  { files: ['{packages,apps}/*/src/**/*.ts'], plugins: { imports }, rules: { 'imports/no-circles': 'error' } },
  layering,
  {
    files: PURE.map((part) => `${part}/src/**/*.ts`),
    rules: {
      'no-restricted-globals': [
        'error',
        ...IMPURE.map((name) => ({ name, message: 'The rules know no clock, network or chance.' })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Roll the dice that are passed in.' },
        { object: 'Date', property: 'now', message: 'Use the time that is passed in.' },
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'NewExpression[callee.name=Date][arguments.length=0], CallExpression[callee.name=Date]',
          message: 'Use the time that is passed in.',
        },
      ],
    },
  },
)
