import type { Refusal } from '#generated/engine';
import { t } from '../../lib/messages.svelte';
import { refusal, Refused } from '../refusals';

const NOT_HTTPS = refusal('microphone.not_https', () => t('microphone-not-https'));
const NO_CALLS = refusal('microphone.no_calls', () => t('microphone-no-calls'));
const DENIED = refusal('microphone.denied', () => t('microphone-denied'));
const MISSING = refusal('microphone.missing', () => t('microphone-missing'));
const IN_USE = refusal('microphone.in_use', () => t('microphone-in-use'));
const REASONS: Record<string, Refusal> = { NotAllowedError: DENIED, NotFoundError: MISSING };

/** Opens the microphone, or throws a refusal that says why not and what to do. */
export async function openMicrophone(): Promise<MediaStream> {
  if (!isSecureContext) throw new Refused(NOT_HTTPS);
  if (!navigator.mediaDevices) throw new Refused(NO_CALLS);
  try {
    return await navigator.mediaDevices.getUserMedia({
      audio: { echoCancellation: true, noiseSuppression: true },
    });
  } catch (error) {
    throw new Refused(REASONS[(error as Error).name] ?? IN_USE);
  }
}
