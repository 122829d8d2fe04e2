import { formatPhone } from '@patchbay/shared-api/rules';
import { Box, formatDateTime, TextLink, VisuallyHidden } from '@patchbay/shared-ui/core';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

interface PanelEntryProps {
  icon: LucideIcon;
  /** What the icon means. */
  kind: string;
  party: string;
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
              {party}
            </TextLink>
          ) : (
            party
          )}
        </Box>
        <Box fontSize="xs" color="fg.muted">
          {kind} · {formatDateTime(at)}
        </Box>
      </Box>
    </>
  );
}

/** The other end of a call or a message: its name, or else its number. */
export function useParty(): (name: string | null, number: string | null) => string {
  const t = useTexts();
  return (name, number) => name ?? (number ? formatPhone(number.replace(/^\+/, '')) : t('home.anonymous'));
}
