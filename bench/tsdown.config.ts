import { defineConfig } from 'tsdown'

export default defineConfig({
  entry: ['src/main.ts', 'src/floor.ts'],
  platform: 'node',
  target: 'node20.19',
  dts: false,
  deps: { neverBundle: ['@photostructure/sqlite', 'pg-native', '@playwright/test'], onlyBundle: false },
  logLevel: 'warn',
})
