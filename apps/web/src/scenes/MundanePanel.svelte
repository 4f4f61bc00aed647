<script lang="ts">
  import { titled, type Mundane } from '@leyline/scenes'
  import Gauge from './Gauge.svelte'
  import Items from './Items.svelte'
  import type { PanelProps } from './panels.ts'

  const { me }: PanelProps<Mundane> = $props()
</script>

<Gauge label="HP" value={me.hp} most={me.maxHp} />
{#if me.skills.length > 0}<p class="fine">Skills: {me.skills.map(titled).join(', ')}</p>{/if}
<Items items={me.items} />
