import { parseScenarioText } from '@leyline/scenario'
import { Command } from 'commander'
import { prepareCampaign } from '../founding/prepare.ts'
import { storeCampaign } from '../founding/store.ts'
import { withStore } from './database.ts'
import { readInput } from './files.ts'
import { databaseOption, linkOrigin, publicUrlOption } from './options.ts'
import { printLinks, printWarnings } from './output.ts'

async function create(
  path: string,
  { db, json, publicUrl }: { db: string; json?: boolean; publicUrl?: URL },
): Promise<void> {
  const prepared = prepareCampaign(parseScenarioText(new TextDecoder().decode(await readInput(path)), path))
  const founded = await withStore(db, (store) => storeCampaign(store, prepared))
  printWarnings(founded.warnings)
  if (json) console.log(JSON.stringify({ campaign: founded.campaign, tokens: founded.tokens }))
  else printLinks(linkOrigin(publicUrl), founded)
}

export const newCommand = new Command('new')
  .description('found a campaign, and print its links')
  .argument('<scenario>', 'a YAML or JSON file')
  .addOption(databaseOption())
  .addOption(publicUrlOption())
  .option('--json', 'print the campaign’s id and tokens as JSON')
  .action(create)
