import type { CreditNote } from '@patchbay/shared-api';
import { Box, Card, Flex, formatDateTime, formatMoney, Span, Stack, Text } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { CreditNoteActions } from '../documents/Mailing';
import { useTexts } from './texts';

export function CreditNotes({ notes }: { notes: CreditNote[] }): ReactElement | null {
  const t = useTexts();
  if (notes.length === 0) return null;
  return (
    <Card title={t('credit.title')}>
      <Stack as="ul" gap="3" listStyleType="none">
        {notes.map((note) => (
          <Flex as="li" key={note.id} gap="3" align="start">
            <Box flex="1" minW="0">
              <Text fontWeight="medium">{note.number}</Text>
              <Text color="fg.muted" overflowWrap="anywhere">
                {formatDateTime(note.created_at)} · {note.reason}
              </Text>
              <CreditNoteActions note={note} />
            </Box>
            <Span fontVariantNumeric="tabular-nums">{formatMoney(note.total, note.currency)}</Span>
          </Flex>
        ))}
      </Stack>
    </Card>
  );
}
