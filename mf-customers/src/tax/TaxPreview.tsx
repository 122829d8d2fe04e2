import type { TaxQuote } from '@patchbay/shared-api';
import {
  Box,
  Button,
  Card,
  Dialog,
  EmptyState,
  Facts,
  Flex,
  formatMoney,
  formatNumber,
  Stack,
} from '@patchbay/shared-ui/core';
import { DataTable } from '@patchbay/shared-ui/data';
import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import type { TaxQuestion } from './taxSchema';

interface TaxPreviewProps {
  question: TaxQuestion;
  quote: TaxQuote;
  onClose: () => void;
}

export function TaxPreview({ question, quote: { data, taxTotal }, onClose }: TaxPreviewProps): ReactElement {
  const t = useTexts();
  const { type, zipcode, amount, units } = question;
  return (
    <Dialog
      title={t('tax.preview')}
      description={t('tax.previewOnly')}
      onClose={onClose}
      footer={<Button onClick={onClose}>{t('tax.close')}</Button>}
    >
      <Stack gap="4">
        <Facts
          items={[
            { label: t('field.type'), value: t(`type.${type}`) },
            { label: t('tax.zipcode'), value: zipcode },
            { label: t('tax.amount'), value: formatMoney(amount, 'USD') },
            { label: t('tax.units'), value: formatNumber(units) },
          ]}
        />
        <Card flush>
          {taxTotal === null ? (
            <EmptyState
              icon={SearchX}
              title={t('tax.noRates', { zipcode })}
              description={
                question.state ? t('tax.noRatesHint') : `${t('tax.noRatesHint')} ${t('tax.stateHint')}`
              }
            />
          ) : (
            <>
              <DataTable
                label={t('tax.items')}
                rows={data.map((item, index) => ({ ...item, id: String(index) }))}
                columns={[
                  {
                    header: t('tax.item'),
                    cell: ({ descript }) => (
                      <Box py="2" whiteSpace="normal">
                        {descript}
                      </Box>
                    ),
                  },
                  {
                    header: t('tax.reportTo'),
                    muted: true,
                    cell: ({ reportto }) => (
                      <Box py="2" whiteSpace="normal">
                        {reportto}
                      </Box>
                    ),
                  },
                  {
                    header: t('tax.amount'),
                    align: 'end',
                    cell: ({ taxamount }) => formatMoney(taxamount, 'USD'),
                  },
                ]}
              />
              <Flex
                justify="space-between"
                px="4"
                py="3"
                bg="bg.subtle"
                borderTopWidth="1px"
                fontWeight="semibold"
              >
                <span>{t('tax.total')}</span> <span>{formatMoney(taxTotal, 'USD')}</span>
              </Flex>
            </>
          )}
        </Card>
      </Stack>
    </Dialog>
  );
}
