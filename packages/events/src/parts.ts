import type { GameEvent } from './event.ts'

/** The records that several events hold, or that a browser stores. A step can upgrade one wherever it stands. */
export type RecordKind =
  | 'options'
  | 'ruleset'
  | 'province'
  | 'holding'
  | 'regent'
  | 'unit'
  | 'domain'
  | 'line'
  | 'treaty'
  | 'order'
  | 'ruling'
  | 'bid'
  | 'sheet'
  | 'spell'
  | 'command'
  | 'scenario'
  | 'stage'

export type Kind = RecordKind | GameEvent['type']

/** What a stored value is. An `event` is of the kind that its `type` names. */
export type StoredKind = RecordKind | 'event'

/**
 * Where each kind holds others, by paths in which `*` is every entry of a list or a map. A path that leads nowhere is
 * passed over, so those of older formats stay here. A test holds this against the schemas.
 */
export const PARTS: Partial<Record<Kind, Readonly<Record<string, StoredKind>>>> = {
  'campaign-founded': { options: 'options', ruleset: 'ruleset', 'provinces.*': 'province', 'regents.*': 'regent' },
  'ruleset-changed': { ruleset: 'ruleset' },
  'options-changed': { options: 'options', 'unveiled.*.sources.*': 'holding' },
  'province-added': { province: 'province' },
  'regent-added': { regent: 'regent' },
  'domain-amended': { 'change.lines.*': 'line', 'change.stances.*': 'bid' },
  rewound: { options: 'options', ruleset: 'ruleset', 'provinces.*': 'province', 'regents.*': 'regent' },
  'domain-opened': { domain: 'domain' },
  'domain-restored': { domain: 'domain', 'hidden.*.holding': 'holding' },
  'outcome-drafted': { 'draft.*.event': 'event' },
  'review-amended': { 'amendments.rulings.*': 'ruling' },
  'orders-saved': { 'orders.*': 'order' },
  'stance-taken': { stance: 'bid' },
  'bids-placed': { 'bids.*': 'bid' },
  'holding-changed': { holding: 'holding' },
  'sources-seen': { 'sources.*': 'holding' },
  'report-received': { 'report.sources.*': 'holding', 'report.stances.*': 'bid', 'report.armies.*.units.*': 'unit' },
  'units-raised': { 'units.*': 'unit' },
  'units-listed': { 'units.*': 'unit' },
  'army-seen': { 'units.*': 'unit' },
  'army-shown': { 'units.*': 'unit' },
  'line-forged': { line: 'line' },
  'line-inherited': { line: 'line' },
  'line-sundered': { 'remains.*': 'line' },
  'treaty-offered': { treaty: 'treaty' },
  'treaty-proclaimed': { offer: 'treaty' },
  'sheet-written': { sheet: 'sheet' },
  'spellbook-written': { 'spells.*': 'spell' },

  province: { 'holdings.*': 'holding' },
  regent: { 'units.*': 'unit', 'shown.*': 'unit' },
  domain: {
    'lines.*': 'line',
    'stances.*': 'bid',
    'treaties.*': 'treaty',
    'reports.*.sources.*': 'holding',
    'reports.*.stances.*': 'bid',
    'reports.*.armies.*.units.*': 'unit',
    'armiesSeen.*.units.*': 'unit',
    'sourcesSeen.*.sources.*': 'holding',
    'orders.*.orders.*': 'order',
    'phase.bids.*': 'bid',
  },
  order: { else: 'order' },
  command: { 'orders.*': 'order', 'bids.*': 'bid', ruling: 'ruling', 'rulings.*': 'ruling' },
  stage: { 'characters.*': 'sheet', 'spellbook.*': 'spell' },
}
