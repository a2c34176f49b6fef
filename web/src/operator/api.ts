import type {
  ModelPage,
  ModelTest,
  NewModel,
  NewTransfer,
  OperatorPage,
  People,
} from '#generated/protocol';
import { call, query, request } from '../net/api';

/** Longer than the server waits for a model, which may first have to load. */
const TEST_MS = 130_000;

export const operatorApi = {
  signIn: (secret: string): Promise<unknown> => call('operator/sign-in', { secret }),
  page: (): Promise<OperatorPage> => call('operator'),
  share: (wanted: boolean): Promise<OperatorPage> =>
    call('operator/sharing', {}, wanted ? 'PUT' : 'DELETE'),
  welcome: (): Promise<NewTransfer> => call('operator/welcomes', {}),
  withdrawWelcomes: (): Promise<OperatorPage> => call('operator/welcomes', {}, 'DELETE'),
  signOutOthers: (): Promise<OperatorPage> => call('operator/browsers', {}, 'DELETE'),
  people: (name: string): Promise<People> => call(`operator/people?${query({ name })}`),
  linkFor: (id: string): Promise<NewTransfer> => call(`operator/people/${id}/link`, {}),
  erase: (id: string): Promise<unknown> => call(`operator/people/${id}`, {}, 'DELETE'),
  model: (): Promise<ModelPage> => call('operator/model'),
  connectModel: (model: NewModel): Promise<ModelPage> => call('operator/model', model, 'PUT'),
  disconnectModel: (): Promise<ModelPage> => call('operator/model', {}, 'DELETE'),
  testModel: (): Promise<ModelTest> => request('operator/model/test', { method: 'POST' }, TEST_MS),
  stop: (): Promise<unknown> => call('operator/stop', {}),
};
