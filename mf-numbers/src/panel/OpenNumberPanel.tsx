import type { PhoneNumber } from '@patchbay/shared-api';
import { lazyOverlay, useSearchParam } from '@patchbay/shared-ui/core';
import type { ReactNode } from 'react';
import { useSearchParams, type To } from 'react-router';

const NumberPanel = lazyOverlay(async () => (await import('./NumberPanel')).NumberPanel);

const param = 'number';

/** The panel of the number that the address names, if it names one. */
export function OpenNumberPanel(): ReactNode {
  const [id, setId] = useSearchParam(param);
  return id && <NumberPanel key={id} numberId={id} onClose={() => setId(null)} />;
}

/** Links that open a number's panel over the screen as it is. */
export function usePanelLink(): (number: PhoneNumber) => To {
  const [params] = useSearchParams();
  return ({ id }) => {
    const next = new URLSearchParams(params);
    next.set(param, id);
    return { search: next.toString() };
  };
}
