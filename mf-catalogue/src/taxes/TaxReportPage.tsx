import { downloadTaxReport, getTaxReport, type DataOf } from '@patchbay/shared-api';
import {
  Box,
  Button,
  Card,
  EmptyState,
  Flex,
  formatMoney,
  formatNumber,
  Notice,
  Page,
  QueryView,
  Text,
  useAction,
} from '@patchbay/shared-ui/core';
import { DataTable } from '@patchbay/shared-ui/data';
import { Form, SubmitButton, TextField } from '@patchbay/shared-ui/forms';
import { useQuery } from '@tanstack/react-query';
import { Download, Landmark } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { object, string } from 'yup';
import { lastMonth } from '../documents/lastMonth';
import { useTexts as useCatalogueTexts } from '../texts';
import { useTexts } from './texts';

export function TaxReportPage(): ReactElement {
  const t = useTexts();
  const required = string().required(useCatalogueTexts()('invalid.required'));
  const [period, setPeriod] = useState(lastMonth);
  const report = useQuery(getTaxReport(period));
  const download = useAction(downloadTaxReport);
  return (
    <Page
      title={t('report.title')}
      back={{ to: '/taxes', label: t('title') }}
      actions={
        <Button icon={Download} busy={download.busy} onClick={() => void download.run(period)}>
          {t('report.download')}
        </Button>
      }
    >
      <Form
        allowReadOnly
        initialValues={period}
        schema={object({ from: required, to: required })}
        onSubmit={async (chosen) => setPeriod(chosen)}
      >
        <Flex gap="3" align="end" wrap="wrap">
          <Box w="40">
            <TextField name="from" type="date" label={t('startsOn')} />
          </Box>
          <Box w="40">
            <TextField name="to" type="date" label={t('endsOn')} />
          </Box>
          <SubmitButton>{t('report.show')}</SubmitButton>
        </Flex>
      </Form>
      <QueryView query={report}>{(found) => <Report report={found} />}</QueryView>
    </Page>
  );
}

function Report({
  report: { data, invoices, unknown_tax_invoices },
}: {
  report: DataOf<typeof getTaxReport>;
}): ReactElement {
  const t = useTexts();
  type Row = (typeof data)[number];
  return (
    <>
      {unknown_tax_invoices > 0 && (
        <Notice tone="warning">
          {t('report.unknown', { some: formatNumber(unknown_tax_invoices), all: formatNumber(invoices) })}
        </Notice>
      )}
      <Card flush>
        {data.length === 0 ? (
          <EmptyState icon={Landmark} title={t('report.empty')} />
        ) : (
          <DataTable
            label={t('report.title')}
            rows={data.map((row, index) => ({ ...row, id: String(index) }))}
            columns={[
              {
                header: t('authority'),
                cell: ({ authority, name }) => (
                  <Box py="1.5" whiteSpace="normal">
                    <Text fontWeight="medium">{authority}</Text>
                    <Text color="fg.muted" textStyle="xs">
                      {name}
                    </Text>
                  </Box>
                ),
              },
              ...(['base', 'charged', 'credited'] as const).map((field) => ({
                header: t(`report.${field}`),
                align: 'end' as const,
                hideBelow: 'md' as const,
                muted: true,
                cell: (row: Row) => formatMoney(row[field], row.currency),
              })),
              {
                header: t('report.net'),
                align: 'end',
                cell: ({ amount, currency }) => formatMoney(amount, currency),
              },
            ]}
          />
        )}
      </Card>
    </>
  );
}
