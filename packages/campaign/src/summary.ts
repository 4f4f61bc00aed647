import type { Viewer } from '@leyline/rules/kernel'
import { summariseWorld, type WorldSummary } from '@leyline/rules/summary'
import { summariseStage, type StageSummary, type State } from '@leyline/scenes'

/** A campaign at a glance, as plain data for scripts and programs. */
export interface Summary extends WorldSummary, StageSummary {}

/** Summarises the state that a viewer has from replaying their own events. */
export function summarise(state: State, viewer: Viewer): Summary {
  return { ...summariseWorld(state, viewer), ...summariseStage(state.stage) }
}
