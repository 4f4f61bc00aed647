export interface Definition {
  readonly title: string
  /** How it is written in running text, as a regular expression with no groups of its own. */
  readonly written: string
  /** It names no figure that house rules can change. */
  readonly meaning: string
  /** The rules reference lists it only in full war. */
  readonly fullWar?: true
}

export function term(title: string, written: string, meaning: string): Definition {
  return { title, written, meaning }
}

function warTerm(title: string, written: string, meaning: string): Definition {
  return { ...term(title, written, meaning), fullWar: true }
}

/** The game's own words. Where two begin alike, the longer comes first. */
export const TERMS = {
  rp: term(
    'Regency points (RP)',
    'RP|regency(?: points?)?',
    'Your right to rule, as a currency. Each season your provinces and holdings yield more. RP pay for orders, and add to a roll one for one.',
  ),
  gb: term(
    'Gold bars (GB)',
    'GB|gold bars?',
    'A domain’s money. It comes from taxes, guilds, temples and trade, and pays for orders, troops and upkeep.',
  ),
  power: term(
    'Domain power',
    'domain power',
    'The levels of your provinces and holdings, added up. Your regency comes from them.',
  ),
  bloodline: term(
    'Bloodline',
    'bloodline(?: modifier)?',
    'The strength of a regent’s divine blood. Under 5e its modifier is added to rolls and regency. In the other editions the score is the most regency that a season can bring.',
  ),
  regent: term('Regent', 'regents?', 'A ruler of provinces or holdings, played by a person or a bot.'),
  access: term(
    'Access',
    'access(?: of level)?|casting level',
    'The level at which a wizard can cast in a province: that of his strongest source there, or joined to it by ley lines.',
  ),
  level: term(
    'Level and magic',
    'province levels?|levels?|magic',
    'The two figures on a province, as in 4/2. Its level says how settled it is, and limits law, temples and guilds. Its magic limits sources, and wanes as the land is settled. Holdings, castles and casters have levels of their own.',
  ),
  holding: term(
    'Holding',
    'holdings?',
    'A regent’s stake in a province: law, a temple, a guild or a source. It has a level, and need not be in his own land.',
  ),
  law: term(
    'Law',
    'law(?: holdings?)?',
    'A holding of constables and courts. It keeps a province loyal, hinders spies, and can claim a share of others’ gold.',
  ),
  temple: term(
    'Temple',
    'temple holdings?|temples?',
    'A holding of the people’s faith. It yields gold, and lets a priest cast realm spells.',
  ),
  guild: term(
    'Guild',
    'guild holdings?|guilds?',
    'A holding of crafts and commerce. It yields gold, and can open trade routes.',
  ),
  source: term(
    'Source',
    'source holdings?|sources?',
    'A holding of the land’s wild magic, from which a wizard casts realm spells.',
  ),
  contested: term(
    'Contested',
    'contested',
    'A holding that a rival has shaken. It adds nothing to its regent’s power until he rules it again.',
  ),
  loyalty: term(
    'Loyalty',
    'loyalty|rebellious',
    'How a province feels about its ruler: high, average, poor or rebellious. Severe taxes and occupation lower it, and law steadies it.',
  ),
  line: term(
    'Ley line',
    'ley lines?',
    'A secret channel that carries a source’s power to the province at its other end, so that its wizard can cast there.',
  ),
  hookUp: term(
    'Hook-up',
    'hook-ups?',
    'A tap on a ley line, which gives its power to a province that the line passes through.',
  ),
  sunder: term(
    'Sunder',
    'sunder(?:s|ed)?',
    'To cut a rival’s ley line with a spell, at a border where you have sighted it.',
  ),
  ancient: term(
    'Ancient line',
    'ancient lines?',
    'A ley line older than any regent. A wizard who knows of it can cast at both its ends, with the magic of the land where it rises.',
  ),
  caster: term('Caster', 'casters?', 'A regent who can cast realm spells: a wizard is arcane, and a priest divine.'),
  spell: term(
    'Realm spell',
    'realm spells?',
    'Magic on the scale of a province or an army. A wizard needs access for it, and a priest a temple.',
  ),
  turn: term('Turn', 'turns?', 'One season of the game: maintenance, and then three rounds. Four turns make a year.'),
  maintenance: term(
    'Maintenance',
    'maintenance',
    'The start of a season, when regency and gold come in and upkeep is paid. Three rounds follow it.',
  ),
  upkeep: term('Upkeep', 'upkeep', 'What it costs each season to keep your lands, court, troops and ley lines.'),
  dissipation: term(
    'Dissipation',
    'dissipation',
    'The end of a season, when spells run out and neglected ley lines fade. It takes no orders.',
  ),
  free: term(
    'Free action',
    'free actions?',
    'An order that does not use up your action. You may give any number in a round.',
  ),
  courtAction: term(
    'Court action',
    'court actions?',
    'A lesser order, which your court carries out. A greater court gives more of them in a round.',
  ),
  characterAction: term(
    'Character action',
    'character actions?',
    'What a regent does in person, and no lieutenant can.',
  ),
  realmAction: term(
    'Realm action',
    'realm actions?',
    'One action with several targets in one realm. Each is paid for, bid on and rolled by itself.',
  ),
  attitude: term(
    'Attitude',
    'attitudes?',
    'How a province’s people regard a regent: hostile, unfriendly, indifferent, friendly or helpful. It bears on that regent’s checks there.',
  ),
  action: term('Action', 'actions?', 'The one large thing that a regent does in a round.'),
  initiative: term('Initiative', 'initiative', 'A roll that decides whose orders run first.'),
  d20: term('d20', 'd20', 'A die of twenty sides. An order succeeds if the die and your bonuses reach its target.'),
  advantage: term(
    'Advantage',
    '(?:dis)?advantage',
    'With advantage two dice are rolled and the higher is kept. With disadvantage it is the lower.',
  ),
  bid: term('Bid', 'bids?|bidding', 'RP that a regent with a stake spends to help or hinder another’s roll.'),
  stance: term(
    'Stance',
    'stances?',
    'A secret standing bid for or against a rival’s actions. It is paid only when it fires. In full war an army has a stance too: how it meets an enemy.',
  ),
  fallback: term('Fallback', 'fallbacks?', 'What to do instead if an order has become impossible by the time it runs.'),
  lieutenant: term(
    'Lieutenant',
    'lieutenants?',
    'A deputy. While you have any, you may take a second action in one round of each season. Under brcs a lieutenant lends a skill instead.',
  ),
  court: term('Court', 'court', 'The splendour that you pay for each season. It sways your diplomacy.'),
  investiture: term(
    'Investiture',
    'investiture',
    'The rite by which provinces, holdings or fealty pass from one regent to another.',
  ),
  vassal: term(
    'Vassal and liege',
    'vassals?|liege',
    'A vassal has sworn fealty to a liege, and pays regency each season: the bloodline modifier under 5e, and otherwise what they agree on.',
  ),
  occupation: term(
    'Occupation',
    'occupation|occupied',
    'An enemy’s army holds the province. It becomes his only by investiture.',
  ),
  unit: term('Unit', 'units?', 'A company of troops. It is paid each season, and fights wherever it meets an enemy’s.'),
  warMove: warTerm(
    'War move',
    'war moves?',
    'One of the steps with which a round ends. In each, all armies move at once, and then any battles are fought.',
  ),
  commander: warTerm(
    'Commander',
    'commanders?',
    'A regent or a lieutenant who leads a named army, and adds to the rolls of its whole side.',
  ),
  veteran: warTerm('Veteran', 'veterans?', 'A unit that has come through enough won battles to add to its own rolls.'),
  port: warTerm(
    'Port',
    'a port|seaports?',
    'A coast where ships can be mustered, because it is well settled or has a seaport.',
  ),
  blockade: warTerm(
    'Blockade',
    'blockade[ds]?',
    'An enemy’s fleet lies off the province unopposed, so its trade routes by sea pay nothing.',
  ),
  passage: warTerm('Passage', 'passage', 'Leave, by treaty, for troops and ships to cross another’s realm in peace.'),
  ally: warTerm(
    'Allies',
    'all(?:y|ies|iance)',
    'Regents who by treaty may cross each other’s land, and are one side in a battle against an enemy that they share.',
  ),
  muster: term('Muster', 'muster(?:s|ed)?', 'To raise new units in a province, for gold.'),
  castle: term(
    'Castle and siege',
    'castles?|sieges?|besieged',
    'A castle keeps its province from being taken. An enemy must besiege it, and wear it down level by level.',
  ),
  walls: term(
    'Walls',
    'walls|fortified',
    'A holding’s own defences. Like a castle, they help its regent’s army to defend the province.',
  ),
  coin: term(
    'Gold pieces (gp)',
    'gp|gold pieces',
    'The coin in a regent’s own purse. It pays for no orders until Finances changes it into gold bars.',
  ),
  seal: term(
    'Seal',
    'seal',
    'A fingerprint of a phase’s dice, which you are given before you order. Afterwards your browser checks the rolls against it.',
  ),
  route: term(
    'Trade route',
    'trade routes?',
    'A link by road or sea between two provinces, which yields gold each season.',
  ),
  cursed: term('Cursed', 'cursed', 'Below 0 RP, a regent has disadvantage on every check.'),
} as const

export type TermId = keyof typeof TERMS
