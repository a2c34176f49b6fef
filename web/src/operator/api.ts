import type { NewTransfer, OperatorPage, People } from '#generated/protocol';
import { call, query } from '../net/api';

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
  stop: (): Promise<unknown> => call('operator/stop', {}),
};
