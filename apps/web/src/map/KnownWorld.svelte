<!-- @component The atlas of what one viewer knows. -->
<script lang="ts">
  import type { State } from '@leyline/campaign'
  import type { Viewer } from '@leyline/rules/kernel'
  import { accessOf } from '@leyline/rules/ley'
  import { isFullWar } from '@leyline/rules/ruleset'
  import { Sight, type Domain } from '@leyline/rules/world'
  import { forcesKnownTo } from '../war/forces.ts'
  import { armiesOf } from './armies.ts'
  import Atlas from './Atlas.svelte'
  import { inletsOf } from './flow.ts'
  import { provincesKnownTo } from './known.ts'
  import { NO_CHOICES } from './overlays.ts'
  import type { AtlasProps, LeyView } from './props.ts'

  interface Props extends Omit<
    AtlasProps,
    'provinces' | 'regents' | 'armies' | 'ley' | 'ancientLines' | 'home' | 'reader'
  > {
    world: State
    viewer: Viewer
  }

  let { world, viewer, tabular = $bindable(false), choices = $bindable(NO_CHOICES), ...rest }: Props = $props()

  /** Taken apart, so that an event redraws only what it changes. */
  const { regents: roster, domains, ancientLines, presence, ruleset, options, calendar } = $derived(world)
  const provinces = $derived(provincesKnownTo(world, viewer))
  const regents = $derived([...roster.values()])
  const forces = $derived(forcesKnownTo(world, viewer))
  const armies = $derived(armiesOf(forces, ruleset, calendar))
  const home = $derived(presence.get(viewer) ?? [])
  const own = $derived(domains.get(viewer))
  const ley = $derived(
    own
      ? [{ ...own, ...networkOf(own), access: accessOf(new Sight(world, viewer)) }]
      : [...domains.values()].filter(({ lines }) => lines.length > 0).map(networkOf),
  )

  function networkOf({ regent, lines }: Domain): LeyView {
    return { regent, lines, inlets: inletsOf(new Sight(world, regent)) }
  }
</script>

<Atlas
  {provinces}
  {regents}
  {armies}
  fullWar={isFullWar(options)}
  homebrew={ruleset.homebrew}
  {calendar}
  {ley}
  {ancientLines}
  {home}
  reader={viewer}
  bind:tabular
  bind:choices
  {...rest}
/>
