import type {
  ContextPage,
  EditedContext,
  InsightPage,
  Named,
  Shelf,
  ShelfQuery,
  TeamChange,
  TeamInvitationPage,
  TeamPage,
} from '#generated/protocol';
import type { Mode, OwnInsight } from '#generated/scenarios';
import { call, query } from './api';

interface Filter {
  days: number | null;
  mode: Mode | null;
}

const team = (id: string): string => `teams/${encodeURIComponent(id)}`;
const invitation = (secret: string): string => `invitations/${encodeURIComponent(secret)}`;
/** A team's, or with no id my own. */
const context = (id: string | undefined): string => `${id ? team(id) : 'profile'}/context`;

export const teamsApi = {
  form: (name: string): Promise<TeamPage> => call('teams', { name } satisfies Named),
  read: (id: string): Promise<TeamPage> => call(team(id)),
  change: (id: string, change: TeamChange): Promise<TeamPage> => call(team(id), change, 'PATCH'),
  delete: (id: string): Promise<void> => call(team(id), {}, 'DELETE'),
  removeMember: (id: string, key: number): Promise<void> =>
    call(`${team(id)}/members/${key}`, {}, 'DELETE'),
  deleteCampaign: (id: string, table: string): Promise<void> =>
    call(`${team(id)}/campaigns/${table}`, {}, 'DELETE'),
  lookUp: (secret: string): Promise<TeamInvitationPage> => call(invitation(secret)),
  join: (secret: string): Promise<TeamPage> => call(invitation(secret), {}),
  context: (id?: string): Promise<ContextPage> => call(context(id)),
  saveContext: (id: string | undefined, edited: EditedContext): Promise<ContextPage> =>
    call(context(id), edited, 'PUT'),
  insight: (id: string, filter: Filter): Promise<InsightPage> =>
    call(`${team(id)}/insight?${query(filter)}`),
  insightCsv: (id: string, filter: Filter): string =>
    `/api/${team(id)}/insight.csv?${query(filter)}`,
  ownInsight: (): Promise<OwnInsight> => call('profile/insight'),
  eraseProfile: (): Promise<void> => call('profile', {}, 'DELETE'),
  shelf: (wanted: ShelfQuery): Promise<Shelf> => call(`scenarios/shelf?${query(wanted)}`),
  retell: (wanted: ShelfQuery, title: string): Promise<void> =>
    call('scenarios/retellings', { ...wanted, title }),
};
