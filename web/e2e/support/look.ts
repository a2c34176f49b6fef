import { audit } from './audit';

export const NARROW = { viewport: { width: 320, height: 568 } };

/** Audits a screen and, for whoever is working on it, keeps a picture. */
export async function look(page, name) {
  await audit(page);
  if (process.env.PARLOR_PICTURES)
    await page.screenshot({ path: `${process.env.PARLOR_PICTURES}/${name}.png` });
}
