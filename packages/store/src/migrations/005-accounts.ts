import type { ColumnDataType, ColumnDefinitionBuilder, CreateTableBuilder, Kysely, Migration } from 'kysely'

type Constraint = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder
type Column = ColumnDataType | readonly [ColumnDataType, Constraint]

const required = (type: ColumnDataType): Column => [type, (column) => column.notNull()]
const owner = (key: string): Column => ['text', (column) => column.notNull().references(key).onDelete('cascade')]
const ID: Column = ['text', (column) => column.primaryKey()]
const UNIQUE: Column = ['text', (column) => column.notNull().unique()]

/** Those by which rows are looked up, or deleted with their owner, and which no key covers. */
const INDEXES = [
  ['account_sessions', 'userId'],
  ['account_logins', 'userId'],
  ['account_challenges', 'identifier'],
  ['account_challenges', 'expiresAt'],
  ['passkeys', 'userId'],
  ['account_seats', 'link'],
  ['founders', 'account'],
  ['pairings', 'link'],
  ['seat_keys', 'link'],
  ['seat_keys', 'session'],
] as const

/** The tables of accounts and devices. The first five have the columns that Better Auth 1.7 and its passkeys expect. */
export function accountsMigration(isPostgres: boolean): Migration {
  const [time, flag] = isPostgres ? (['timestamptz', 'boolean'] as const) : (['text', 'integer'] as const)
  const dated = { createdAt: required(time), updatedAt: required(time) }
  const userId = owner('accounts.id')
  const link = owner('links.hash')
  return {
    async up(db: Kysely<unknown>) {
      const table = (name: string, columns: Record<string, Column>): CreateTableBuilder<string, string> =>
        Object.entries(columns).reduce<CreateTableBuilder<string, string>>(
          (built, [key, column]) =>
            typeof column === 'string' ? built.addColumn(key, column) : built.addColumn(key, ...column),
          db.schema.createTable(name).ifNotExists(),
        )
      const tables = [
        table('accounts', {
          id: ID,
          name: required('text'),
          email: UNIQUE,
          emailVerified: required(flag),
          image: 'text',
          ...dated,
          quota: ['integer', (column) => column.notNull().defaultTo(0)],
        }),
        table('account_sessions', {
          id: ID,
          userId,
          token: UNIQUE,
          expiresAt: required(time),
          ipAddress: 'text',
          userAgent: 'text',
          ...dated,
        }),
        table('account_logins', {
          id: ID,
          userId,
          providerId: required('text'),
          accountId: required('text'),
          accessToken: 'text',
          refreshToken: 'text',
          idToken: 'text',
          accessTokenExpiresAt: time,
          refreshTokenExpiresAt: time,
          scope: 'text',
          password: 'text',
          ...dated,
        }).addUniqueConstraint('account_logins_subject', ['providerId', 'accountId']),
        table('account_challenges', {
          id: ID,
          identifier: required('text'),
          value: required('text'),
          expiresAt: required(time),
          ...dated,
        }),
        table('passkeys', {
          id: ID,
          userId,
          name: 'text',
          publicKey: required('text'),
          credentialID: UNIQUE,
          counter: required('double precision'),
          deviceType: required('text'),
          backedUp: required(flag),
          transports: 'text',
          aaguid: 'text',
          createdAt: time,
        }),
        table('signing_secret', { id: ['integer', (column) => column.primaryKey()], secret: required('text') }),
        table('account_seats', { account: userId, link }).addPrimaryKeyConstraint('account_seats_key', [
          'account',
          'link',
        ]),
        table('founders', { campaign: owner('campaigns.id'), account: userId }).addPrimaryKeyConstraint(
          'founders_key',
          ['campaign'],
        ),
        table('seat_keys', {
          hash: ID,
          link,
          kind: required('text'),
          label: required('text'),
          created_at: required('text'),
          ends_at: 'double precision',
          session: ['text', (column) => column.references('account_sessions.id').onDelete('cascade')],
        }),
        table('pairings', { hash: ID, link, ends_at: required('double precision') }),
        table('seat_memos', { link, revision: required('integer'), body: required('text') }).addPrimaryKeyConstraint(
          'seat_memos_key',
          ['link'],
        ),
      ]
      for (const each of tables) await each.execute()
      for (const [name, column] of INDEXES)
        await db.schema.createIndex(`${name}_${column}`).ifNotExists().on(name).column(column).execute()
    },
  }
}
