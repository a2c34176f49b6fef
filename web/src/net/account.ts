import type {
  DeviceInfo,
  Key,
  Look,
  Named,
  NewTransfer,
  PushStatus,
  TransferPage,
} from '#generated/protocol';
import { call } from './api';

const transfer = (secret: string): string => `transfers/${encodeURIComponent(secret)}`;

/** A profile's devices, and the ways of signing one in. */
export const accountApi = {
  devices: (): Promise<DeviceInfo[]> => call('profile/devices'),
  signOut: (id: string): Promise<unknown> => call(`profile/devices/${id}`, {}, 'DELETE'),
  offerTransfer: (): Promise<NewTransfer> => call('transfers', {}),
  transfer: (secret: string): Promise<TransferPage> => call(transfer(secret)),
  redeem: (secret: string): Promise<Named> => call(transfer(secret), {}),
  makeKey: (): Promise<Key> => call('profile/key', {}),
  signIn: (key: string): Promise<Named> => call('sign-in', { key } satisfies Key),
  acceptWelcome: (secret: string): Promise<unknown> =>
    call(`welcome/${encodeURIComponent(secret)}`, {}),
  setLook: (look: Look): Promise<Look> => call('profile/look', look, 'PUT'),
  push: (): Promise<PushStatus> => call('profile/push'),
  subscribe: (subscription: PushSubscription): Promise<unknown> =>
    call('profile/push', subscription, 'PUT'),
  unsubscribe: (): Promise<unknown> => call('profile/push', {}, 'DELETE'),
};

/** What I can do for someone whom I have added at the table with this code. */
export const companionApi = {
  rename: (code: string, key: number, name: string): Promise<Named> =>
    call(`tables/${code}/companion?key=${key}`, { name } satisfies Named, 'PUT'),
  setLook: (code: string, key: number, look: Look): Promise<Look> =>
    call(`tables/${code}/companion/look?key=${key}`, look, 'PUT'),
  link: (code: string, key: number): Promise<NewTransfer> =>
    call(`tables/${code}/companion/link?key=${key}`, {}),
  erase: (code: string, key: number): Promise<unknown> =>
    call(`tables/${code}/companion?key=${key}`, {}, 'DELETE'),
};
