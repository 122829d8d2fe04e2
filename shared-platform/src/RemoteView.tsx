import { Deferred, type Loadable } from '@patchbay/shared-ui/core';
import { createElement, type ComponentType, type ReactElement, type ReactNode } from 'react';
import { ParcelOutlet } from './parcel/ParcelOutlet';
import { usePlatform } from './platform';
import { useTexts } from './texts';

export interface RemoteViewProps {
  remote: string;
  source: Loadable<unknown>;
  kind?: 'component' | 'parcel';
  props?: object;
  page?: boolean;
  placeholder?: ReactNode;
}

/** Shows one module of a remote. If it fails to load or to render, only this area is lost, and it offers Retry. */
export function RemoteView({ remote, kind, props = {}, ...deferred }: RemoteViewProps): ReactElement {
  const t = useTexts();
  const { onRenderFailure } = usePlatform();
  const { source } = deferred;
  return (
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
}
