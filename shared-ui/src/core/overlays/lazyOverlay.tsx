import { useEffect, useEffectEvent, useState, type ComponentType } from 'react';
import { useTexts } from '../../texts';
import { messageOf } from '../states/EmptyState';
import { FailureBoundary } from '../states/FailureBoundary';
import { loadable } from '../states/loadable';
import { toast } from './toast';

/**
 * A dialog or panel whose code is fetched when it is first opened, so that a list does not wait for its forms.
 * If it fails to load or to render, it says so and closes, and opening it again tries again.
 */
export function lazyOverlay<Props extends { onClose: () => void }>(
  fetch: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  const source = loadable(fetch);
  return function LazyOverlay(props) {
    const t = useTexts();
    const [Overlay, setOverlay] = useState(() => source.value);
    const giveUp = (error: unknown): void => {
      toast.error(t('loadFailed'), { description: messageOf(error) });
      props.onClose();
    };
    const onLoadFailure = useEffectEvent(giveUp);

    useEffect(() => {
      let isOpen = true;
      source.load().then(
        (loaded) => setOverlay(() => loaded),
        (error: unknown) => isOpen && onLoadFailure(error),
      );
      return () => void (isOpen = false);
    }, []);

    return <FailureBoundary onFailure={giveUp}>{Overlay && <Overlay {...props} />}</FailureBoundary>;
  };
}
