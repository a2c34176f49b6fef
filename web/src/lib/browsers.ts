/** Android marks its web views, and so do the apps that would pass for Safari on an iPhone. */
const IN_APP = /; wv\)|FBA[NV]|Instagram|\bLine\/|MicroMessenger|Snapchat|musical_ly|LinkedInApp/;

/** Whether this is an app's own browser, which may drop cookies and withhold the microphone. */
export function isInApp(userAgent: string, isInstalled = false): boolean {
  const isBareWebView = /iPhone|iPad/.test(userAgent) && !/Safari\//.test(userAgent);
  return IN_APP.test(userAgent) || (isBareWebView && !isInstalled);
}

export const IS_IN_APP = isInApp(
  navigator.userAgent,
  'standalone' in navigator && navigator.standalone === true,
);
