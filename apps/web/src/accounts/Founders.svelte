<!-- @component For the host: the server's accounts, and how many campaigns each may have. -->
<script lang="ts">
  import type { AccountListing } from '@leyline/protocol'
  import { onMount } from 'svelte'
  import Section from '../shell/Section.svelte'
  import LineForm from './LineForm.svelte'
  import { findAccounts, setQuota } from './requests.ts'

  /** With more than this, the list gets a search. */
  const FEW = 8

  let all = $state.raw<AccountListing[]>([])
  let listed = $derived(all)

  onMount(
    () =>
      void findAccounts('').then(
        (found) => (all = found),
        () => undefined,
      ),
  )

  async function search(text: string): Promise<void> {
    listed = await findAccounts(text)
  }

  async function allow({ id }: AccountListing, text: string): Promise<string> {
    await setQuota(id, Number(text))
    return 'Saved.'
  }
</script>

{#if all.length > 0}
  <Section title="Accounts">
    <p class="fine">
      Anyone can take any name. Ask for the id on their account’s page before you let them found campaigns.
    </p>
    {#if all.length > FEW}
      <LineForm label="Name, address or id" action="Find" type="search" required={false} send={search} />
    {/if}
    {#each listed as account (account.id)}
      <details class="card">
        <summary>
          <b>{account.name}</b>
          <span class="fine"><code>{account.id.slice(0, 8)}</code> {account.email}</span>
        </summary>
        <p class="fine">Campaigns founded: {account.founded.length}</p>
        <LineForm
          label="Campaigns allowed"
          action="Save"
          inputmode="numeric"
          pattern="[0-9]+"
          value={String(account.quota)}
          send={(text) => allow(account, text)}
        />
      </details>
    {:else}
      <p class="empty">No account matches.</p>
    {/each}
  </Section>
{/if}

<style>
  summary {
    overflow-wrap: anywhere;
  }
</style>
