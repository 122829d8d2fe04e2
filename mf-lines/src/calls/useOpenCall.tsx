import type { Call } from '@patchbay/shared-api';
import { useSearchParam } from '@patchbay/shared-ui/core';
import type { ReactNode } from 'react';
import { useSearchParams, type To } from 'react-router';
import { CallPanel } from './CallPanel';

/** The call whose panel is open is in the URL, as `?call=`. */
export function useOpenCall(): { linkTo: (call: Call) => To; panel: ReactNode } {
  const [params] = useSearchParams();
  const [id, setId] = useSearchParam('call');
  return {
    linkTo(call) {
      const next = new URLSearchParams(params);
      next.set('call', call.id);
      return { search: next.toString() };
    },
    panel: id && <CallPanel key={id} id={id} onClose={() => setId(null)} />,
  };
}
