import { Deferred, loadable } from '@patchbay/shared-ui/core';
import { useSession } from '@patchbay/shared-platform';
import { useState, type ReactNode } from 'react';
import { chosenPreview } from './chosenPreview';

const banner = loadable(() => import(/* webpackChunkName: "preview" */ './PreviewBanner'));

/** Stays for as long as this page runs the preview, whatever another tab chooses meanwhile. */
export function PreviewNotice(): ReactNode {
  const { user } = useSession();
  const [preview] = useState(() => chosenPreview(user.identity));
  return (
    preview && (
      <Deferred source={banner}>{({ PreviewBanner }) => <PreviewBanner preview={preview} />}</Deferred>
    )
  );
}
