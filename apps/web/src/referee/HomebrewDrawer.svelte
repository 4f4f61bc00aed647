<!-- @component The referee's own rules, in a running campaign. -->
<script lang="ts">
  import { settingOf, type HomebrewPatch } from '@leyline/rules/homebrew'
  import { Request } from '../campaign/request.svelte.ts'
  import HomebrewEditor from '../homebrew/HomebrewEditor.svelte'
  import Section from '../shell/Section.svelte'
  import { HOMEBREW_FORM } from '../storage/contents.ts'
  import type { DrawerProps } from './desk.svelte.ts'
  import Refusal from './Refusal.svelte'

  const { campaign }: DrawerProps = $props()

  const request = new Request()
  const form = $derived(campaign.stored('homebrew', HOMEBREW_FORM, null))

  function revise(homebrew: HomebrewPatch, _: unknown, isOfForm: boolean): void {
    void request.send(
      campaign,
      { type: 'ruling', ruling: { do: 'change-homebrew', homebrew } },
      isOfForm ? form : undefined,
    )
  }
</script>

<Section title="Homebrew">
  <p class="fine">A change holds at once, and every player reads of it in the chronicle.</p>
  <HomebrewEditor
    name={campaign.state.name}
    setting={settingOf(campaign.state)}
    {form}
    busy={request.pending}
    onrevise={revise}
  />
  <Refusal {request} />
</Section>
