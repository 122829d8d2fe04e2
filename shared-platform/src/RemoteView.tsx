import { Deferred, EmptyState, type Loadable } from '@patchbay/shared-ui/core';
import { Lock } from 'lucide-react';
import { createElement, type ComponentType, type ReactElement, type ReactNode } from 'react';
import type { Needs } from './config';
import { ParcelOutlet } from './parcel/ParcelOutlet';
import { isOpenTo, Writes } from './permissions';
import { usePlatform } from './platform';
import { useTexts } from './texts';

export interface RemoteViewProps extends Needs {
  remote: string;
  source: Loadable<unknown>;
  kind?: 'component' | 'parcel';
  props?: object;
  page?: boolean;
  placeholder?: ReactNode;
  compact?: boolean;
}

/** Shows one module of a remote. If it fails to load or to render, only this area is lost, and it offers Retry. */
export function RemoteView({
  remote,
  kind,
  needs,
  edits,
  props = {},
  ...deferred
}: RemoteViewProps): ReactElement {
  const t = useTexts();
  const { onRenderFailure, session } = usePlatform();
  const { source } = deferred;
  if (!isOpenTo(session.user, { needs }))
    return <EmptyState icon={Lock} page title={t('closed.title')} description={t('closed.text')} />;
  const view = (
    <Deferred
      {...deferred}
      failureTitle={t('remoteFailed', { remote })}
      onFailure={(error) => source.value !== undefined && onRenderFailure?.(source, error)}
    >
      {(exported) =>
        // What a remote exports is known only by its declaration. Anything else throws here, and is caught.
        kind === 'parcel' ? (
          <ParcelOutlet config={exported} props={props} />
        ) : (
          createElement(exported as ComponentType, props)
        )
      }
    </Deferred>
  );
  return edits ? <Writes needs={edits}>{view}</Writes> : view;
}
