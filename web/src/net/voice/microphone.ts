const NOT_HTTPS =
  'Browsers allow a microphone only on HTTPS, and this page is not. Ask whoever runs Parlor to tap “Invite someone far away”, which gives an https:// link.';
const NO_CALLS = 'This browser cannot make calls. Open the link in Safari, Chrome or Firefox.';
const REASONS: Record<string, string> = {
  NotAllowedError:
    'The microphone was refused. Allow it for this site in your browser’s settings, and try again.',
  NotFoundError: 'No microphone was found. Connect one, and try again.',
};
const IN_USE =
  'The microphone could not be opened. Close any other app that is using it, and try again.';

/** Opens the microphone, or throws an error that says why not and what to do. */
export async function openMicrophone(): Promise<MediaStream> {
  if (!isSecureContext) throw new Error(NOT_HTTPS);
  if (!navigator.mediaDevices) throw new Error(NO_CALLS);
  try {
    return await navigator.mediaDevices.getUserMedia({
      audio: { echoCancellation: true, noiseSuppression: true },
    });
  } catch (cause) {
    throw new Error(REASONS[(cause as Error).name] ?? IN_USE, { cause });
  }
}
