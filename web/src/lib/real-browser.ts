/** A link that asks the phone to open `link` in its own browser. Not every app lets it. */
export function inRealBrowser(link: string, userAgent: string): string {
  const [scheme, rest] = link.split('://');
  if (/Android/.test(userAgent)) return `intent://${rest}#Intent;scheme=${scheme};end`;
  return /iPhone|iPad/.test(userAgent) ? `x-safari-${link}` : link;
}
