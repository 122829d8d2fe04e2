import type { FaxMessage } from '@patchbay/shared-api';
import {
  Badge,
  Button,
  Flex,
  formatDateTime,
  lazyOverlay,
  Text,
  useSearchParam,
} from '@patchbay/shared-ui/core';
import { Eye } from 'lucide-react';
import type { ReactElement } from 'react';
import { MessageSummary } from '../mailbox/MessageSummary';
import { useTexts } from '../texts';
import { otherEnd } from './faxes';
import { FaxProgress } from './FaxProgress';

const FaxViewer = lazyOverlay(async () => (await import('./FaxViewer')).FaxViewer);

const tones = {
  queued: 'neutral',
  sending: 'accent',
  delivered: 'neutral',
  failed: 'danger',
  cancelled: 'neutral',
} as const;

/** The other end, how the delivery went, and a button that opens the fax. The open one is the address's `fax`. */
export function FaxRow({ fax }: { fax: FaxMessage }): ReactElement {
  const t = useTexts();
  const [openId, setOpenId] = useSearchParam('fax');
  const { title: party = t('mailbox.unknown'), detail } = otherEnd(fax);
  const name = t(`fax.named.${fax.direction}`, { party });
  const { delivery_status: delivery, pages } = fax;

  return (
    <Flex align="center" gap="3">
      <MessageSummary
        title={fax.direction === 'inbound' ? party : t('fax.toParty', { party })}
        unread={fax.unread}
        badge={
          delivery && (
            <span role="status">
              <Badge dot tone={tones[delivery]}>
                {t(`fax.delivery.${delivery}`)}
              </Badge>
            </span>
          )
        }
        facts={[
          detail,
          formatDateTime(fax.created_at),
          pages ? t('fax.pages', { count: pages }) : null,
          fax.file_name,
          fax.mailed_by && t('fax.mailedBy', { address: fax.mailed_by }),
        ]}
      >
        {fax.failure_reason && (
          <Text color="danger.fg" fontSize="xs" overflowWrap="anywhere">
            {fax.failure_reason}
          </Text>
        )}
        <FaxProgress fax={fax} name={name} />
      </MessageSummary>
      <Button icon={Eye} aria-label={t('fax.viewNamed', { name })} onClick={() => setOpenId(fax.id)}>
        {t('fax.view')}
      </Button>
      {openId === fax.id && (
        <FaxViewer fax={fax} title={name} onClose={() => setOpenId(null, { replace: true })} />
      )}
    </Flex>
  );
}
