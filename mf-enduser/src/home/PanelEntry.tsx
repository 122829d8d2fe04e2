import { Box, formatDateTime, TextLink, VisuallyHidden } from '@patchbay/shared-ui/core';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

interface PanelEntryProps {
  icon: LucideIcon;
  /** What the icon means. */
  kind: string;
  /** Undefined for a caller who withheld their number. */
  party: string | undefined;
  at: string;
  /** Not yet heard or seen. */
  unread?: boolean;
  /** It went wrong. */
  alarming?: boolean;
  to?: string;
}

export function PanelEntry({
  icon: Icon,
  kind,
  party,
  at,
  unread,
  alarming,
  to,
}: PanelEntryProps): ReactElement {
  const t = useTexts();
  const who = party ?? t('home.anonymous');
  return (
    <>
      <Box color={alarming ? 'danger.fg' : unread ? 'accent.fg' : 'fg.muted'}>
        <Icon aria-hidden />
      </Box>
      <Box flex="1" minW={0}>
        <Box truncate fontWeight={unread ? 'semibold' : undefined}>
          {unread && <VisuallyHidden>{t('home.unreadEntry')} </VisuallyHidden>}
          {to ? (
            <TextLink to={to} color="fg" fontWeight="inherit">
              {who}
            </TextLink>
          ) : (
            who
          )}
        </Box>
        <Box fontSize="xs" color="fg.muted">
          {kind} · {formatDateTime(at)}
        </Box>
      </Box>
    </>
  );
}
