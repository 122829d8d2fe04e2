import { downloadFax, linkFax, linkFaxPage, updateFax, type FaxMessage } from '@patchbay/shared-api';
import {
  Box,
  Button,
  Dialog,
  EmptyState,
  ErrorState,
  Flex,
  formatDateTime,
  IconButton,
  QueryView,
  Span,
  Stack,
  TextLink,
  useAction,
  useReadOnly,
} from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import { ChevronLeft, ChevronRight, Download, FileText } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { useTexts } from '../texts';
import { faxIds } from './faxes';

/** A file's address soon expires, so it is not kept once it is off the screen. */
const shortLived = { gcTime: 0, staleTime: Infinity };

interface FaxViewerProps {
  fax: FaxMessage;
  title: string;
  onClose: () => void;
}

/** Opening a fax marks it as read. */
export function FaxViewer({ fax, title, onClose }: FaxViewerProps): ReactElement {
  const t = useTexts();
  const [original, pdf] = [useAction(downloadFax), useAction(downloadFax)];
  const update = useAction(updateFax);
  const isReadOnly = useReadOnly();
  const markRead = useEffectEvent(() => {
    if (fax.unread && !isReadOnly) void update.run({ ...faxIds(fax), body: { unread: false } });
  });
  useEffect(() => markRead(), []);

  const isTiff = fax.content_type === 'image/tiff';
  return (
    <Dialog
      size={isTiff ? 'lg' : 'sm'}
      title={title}
      description={formatDateTime(fax.created_at)}
      onClose={onClose}
      footer={
        <>
          <Button icon={Download} busy={original.busy} onClick={() => void original.run(faxIds(fax))}>
            {t(isTiff ? 'fax.downloadTiff' : 'mailbox.download')}
          </Button>
          {isTiff && (
            <Button
              variant="primary"
              icon={Download}
              busy={pdf.busy}
              onClick={() => void pdf.run({ ...faxIds(fax), format: 'pdf' })}
            >
              {t('fax.downloadPdf')}
            </Button>
          )}
        </>
      }
    >
      {isTiff ? <Pages fax={fax} /> : <Upload fax={fax} />}
    </Dialog>
  );
}

function Pages({ fax }: { fax: FaxMessage }): ReactElement {
  const t = useTexts();
  const [page, setPage] = useState(1);
  const pages = fax.pages ?? 1;
  const caption = t('fax.page', { page, pages });
  return (
    <Stack gap="2">
      <Flex align="center" justify="center" gap="2">
        <IconButton
          icon={ChevronLeft}
          label={t('fax.previous')}
          disabled={page === 1}
          onClick={() => setPage(page - 1)}
        />
        <Span role="status">{caption}</Span>
        <IconButton
          icon={ChevronRight}
          label={t('fax.next')}
          disabled={page === pages}
          onClick={() => setPage(page + 1)}
        />
      </Flex>
      <PageImage key={page} fax={fax} page={page} caption={caption} />
    </Stack>
  );
}

function PageImage({ fax, page, caption }: { fax: FaxMessage; page: number; caption: string }): ReactElement {
  const t = useTexts();
  const [isBroken, setBroken] = useState(false);
  const address = useQuery({
    queryKey: ['fax page address', fax.id, page],
    queryFn: () => linkFaxPage.mutationFn({ ...faxIds(fax), page }),
    ...shortLived,
  });
  const retry = (): void => void address.refetch().then(() => setBroken(false));
  if (isBroken) return <ErrorState error={t('fax.pageFailed')} onRetry={retry} />;
  return (
    // The shape of a letter page is held while it loads, so that the dialog does not jump.
    <Box css={{ aspectRatio: '8.5 / 11' }} borderWidth="1px">
      <QueryView query={address}>
        {(url) => <img src={url} alt={caption} width="100%" onError={() => setBroken(true)} />}
      </QueryView>
    </Box>
  );
}

/** A file that was sent as it is. Browsers show PDF and text themselves, and no Word file. */
function Upload({ fax }: { fax: FaxMessage }): ReactElement {
  const t = useTexts();
  const opens = /^(application\/pdf|text\/)/.test(fax.content_type);
  return (
    <EmptyState
      icon={FileText}
      title={fax.file_name ?? t('fax.file')}
      description={opens ? <OpenLink fax={fax} /> : t('fax.downloadToRead')}
    />
  );
}

function OpenLink({ fax }: { fax: FaxMessage }): ReactElement {
  const t = useTexts();
  const address = useQuery({
    queryKey: ['fax address', fax.id],
    queryFn: () => linkFax.mutationFn(faxIds(fax)),
    ...shortLived,
  });
  return (
    <QueryView query={address}>
      {(url) => (
        <TextLink to={url} target="_blank">
          {t('fax.open')}
        </TextLink>
      )}
    </QueryView>
  );
}
