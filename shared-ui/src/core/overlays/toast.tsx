import { Box, createToaster, Portal, Toast, Toaster } from '@chakra-ui/react';
import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { useLayoutEffect, type ReactElement } from 'react';
import { useTexts } from '../../texts';
import { Button, IconButton } from '../controls/Button';
import { messageOf } from '../states/EmptyState';
import { breakpoints } from '../theme/scales';

// Clear of a form's buttons, which are at the bottom end, and on a phone all along the bottom.
const placement = matchMedia(`(min-width: ${breakpoints.md})`).matches ? 'bottom-start' : 'top';
// At the top, it leaves the page's header, with its navigation, and a panel's close button free.
const offsets = {
  top: 'calc(var(--header-height, 3.25rem) + 0.75rem)',
  right: '1rem',
  bottom: '1rem',
  left: '1rem',
};
const toaster = createToaster({ placement, offsets, pauseOnPageIdle: true, max: 5 });

export interface ToastOptions {
  description?: string;
  durationMs?: number;
  action?: { label: string; onClick: () => void };
}

function show(type: 'success' | 'error', title: string, { durationMs, ...rest }: ToastOptions): void {
  toaster.create({ type, title, duration: durationMs, ...rest });
}

let takeOffer: () => ToastOptions['action'] = () => undefined;

/** For the shell, which knows whether what has just succeeded can be undone, and so spares each screen from saying. */
export function offerOnSuccess(take: typeof takeOffer): void {
  takeOffer = take;
}

export const toast = {
  /** Only once the action has really happened. */
  success(title: string, options?: ToastOptions): void {
    const action = takeOffer();
    show('success', title, { durationMs: action ? 6000 : 3000, action, ...options });
  },
  /** Takes a text or an error. It stays longer, because it has to be read. */
  error: (error: unknown, options?: ToastOptions): void =>
    show('error', messageOf(error), { durationMs: 10_000, ...options }),
};

export function ToastOutlet(): ReactElement {
  const t = useTexts();
  // What one user was told, even by an action that ended after they had left, must not greet the next.
  useLayoutEffect(() => void toaster.remove(), []);

  return (
    <Portal>
      <Toaster toaster={toaster} insetInline={{ mdDown: '4' }}>
        {({ type, title, description, action }) => (
          <Toast.Root
            display="flex"
            alignItems="flex-start"
            gap="2.5"
            w={{ base: 'full', md: 'sm' }}
            p="2"
            ps="3.5"
            bg="bg.panel"
            borderWidth="1px"
            borderRadius="lg"
            boxShadow="overlay"
            translate="var(--x) var(--y)"
            opacity="var(--opacity)"
            zIndex="var(--z-index)"
            transition="translate 250ms, opacity 200ms"
          >
            <Box mt="1.5" color={type === 'error' ? 'danger.fg' : 'success.fg'}>
              {type === 'error' ? <CircleAlert aria-hidden /> : <CircleCheck aria-hidden />}
            </Box>
            <Box flex="1" minW={0} py="1" overflowWrap="anywhere">
              <Toast.Title fontWeight="medium">{title}</Toast.Title>
              {description && (
                <Toast.Description color="fg.muted" whiteSpace="pre-line">
                  {description}
                </Toast.Description>
              )}
            </Box>
            {action && (
              <Toast.ActionTrigger asChild>
                <Button size="sm">{action.label}</Button>
              </Toast.ActionTrigger>
            )}
            <Toast.CloseTrigger asChild>
              <IconButton size="sm" icon={X} label={t('close')} />
            </Toast.CloseTrigger>
          </Toast.Root>
        )}
      </Toaster>
    </Portal>
  );
}
