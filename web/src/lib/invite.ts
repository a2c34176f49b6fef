/** A link that opens a text message with `body` filled in. Apple and Android spell it differently. */
export function textMessageLink(body: string, userAgent: string): string {
  const separator = /iPhone|iPad|iPod|Macintosh/.test(userAgent) ? '&' : '?';
  return `sms:${separator}body=${encodeURIComponent(body)}`;
}

/** Copies the text of `element`. Returns whether that worked; if not, the text is left selected. */
export async function copyText(element: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(element.textContent);
    return true;
  } catch {
    // Plain http has no clipboard, but the old command still works there.
    getSelection()?.selectAllChildren(element);
    return document.execCommand('copy');
  }
}
