<!-- @component The gazette, the calendar and the history before the first turn. -->
<script lang="ts">
  import type { DrawerProps } from '../desk.svelte.ts'
  import CalendarForm from './CalendarForm.svelte'
  import EarlierHistory from './EarlierHistory.svelte'
  import GazetteDesk from './GazetteDesk.svelte'

  const { campaign }: DrawerProps = $props()
</script>

<GazetteDesk {campaign} />
<CalendarForm {campaign} />
<EarlierHistory {campaign} />
