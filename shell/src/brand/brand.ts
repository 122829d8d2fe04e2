import type { DataOf, getBranding, Identity } from '@patchbay/shared-api';
import { accentShades, defaultAccent } from '@patchbay/shared-ui/core';

export type PartnerBrand = Omit<NonNullable<DataOf<typeof getBranding>['brand']>, 'support_email'>;

export function brandOf({ wlname, wlinit, wlcolor, wllogo }: Identity): PartnerBrand {
  return { name: wlname, initials: wlinit, color: wlcolor ?? null, logo_url: wllogo ?? null };
}

export function initialsIcon({ initials, color }: PartnerBrand): string {
  const letters = initials.replace(/[<&]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
    <rect width="32" height="32" rx="8" fill="${accentShades(color ?? defaultAccent)['--accent']}"/>
    <text x="16" y="21" fill="#fff" font-family="sans-serif" font-size="14" font-weight="700" text-anchor="middle">${letters}</text>
  </svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
