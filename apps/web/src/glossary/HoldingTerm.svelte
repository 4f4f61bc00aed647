<!-- @component The name of a type of holding, which explains itself whether it is built in or the referee's own. -->
<script lang="ts">
  import { describeHolding, titleOf, type WithHomebrew } from '@leyline/rules/homebrew'
  import { isBuiltInHolding, type HoldingType } from '@leyline/rules/world'
  import Term from './Term.svelte'
  import { term } from './terms.ts'

  const { ruleset, type }: { ruleset: WithHomebrew; type: HoldingType } = $props()

  const title = $derived(titleOf(ruleset, 'holdings', type))
  const own = $derived(ruleset.homebrew.holdings[type])
</script>

<Term of={isBuiltInHolding(type) ? type : term(title, '', own ? describeHolding(own) : '')}>{title}</Term>
