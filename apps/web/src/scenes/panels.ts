import type { Character } from '@leyline/scenes'
import type { Component } from 'svelte'
import type { Campaign } from '../campaign/campaign.svelte.ts'
import DruidPanel from './druid/DruidPanel.svelte'
import MagePanel from './live-action/MagePanel.svelte'
import MundanePanel from './MundanePanel.svelte'
import MysticPanel from './mystic/MysticPanel.svelte'

export interface PanelProps<C extends Character = Character> {
  readonly campaign: Campaign
  readonly me: C
}

/** Each tradition's part of a character's card. */
const PANELS: Readonly<Record<string, Component<PanelProps<never>>>> = {
  mystic: MysticPanel,
  druid: DruidPanel,
  'live-action': MagePanel,
  none: MundanePanel,
}

export function panelOf({ tradition }: Character): Component<PanelProps> {
  return PANELS[tradition] as Component<PanelProps>
}
