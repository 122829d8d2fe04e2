import { useLogoAddress } from '@patchbay/shared-platform';
import { applyAccent, SiteNameContext } from '@patchbay/shared-ui/core';
import { useEffect, useLayoutEffect, type ReactElement, type ReactNode } from 'react';
import { useTexts } from '../texts';
import { initialsIcon, type PartnerBrand } from './brand';

/** Gives the page a partner's colour, and its tab their name and icon. Null is the product's own look. */
export function Branded({
  brand,
  children,
}: {
  brand: PartnerBrand | null;
  children: ReactNode;
}): ReactElement {
  const t = useTexts();
  const color = brand?.color;
  useLayoutEffect(() => (color ? applyAccent(color) : undefined), [color]);

  const icon = useLogoAddress(brand?.logo_url) ?? (brand && initialsIcon(brand));
  useEffect(() => {
    const link = document.querySelector<HTMLLinkElement>('link[rel=icon]');
    if (!link || !icon) return undefined;
    const original = link.href;
    link.href = icon;
    return () => void (link.href = original);
  }, [icon]);

  return <SiteNameContext value={brand?.name ?? t('product')}>{children}</SiteNameContext>;
}
