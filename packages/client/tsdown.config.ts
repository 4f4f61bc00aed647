import { defineConfig, type UserConfig } from 'tsdown'

// The types are written in terms of these two, so the product declares them as dependencies.
const shared: UserConfig = {
  target: 'es2023',
  fixedExtension: true,
  deps: { neverBundle: ['immutable', 'zod'], alwaysBundle: [/^@leyline\//, 'ws'], onlyBundle: false },
  checks: { pluginTimings: false },
  logLevel: 'warn',
}

// The two builds differ only in how they open a socket.
export default defineConfig([
  {
    ...shared,
    entry: { index: 'src/published.ts' },
    platform: 'browser',
    dts: { tsconfig: 'tsconfig.build.json', eager: true },
  },
  { ...shared, entry: { node: 'src/published.ts' }, platform: 'node', dts: false },
])
