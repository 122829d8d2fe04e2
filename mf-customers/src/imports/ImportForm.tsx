import { downloadImportTemplate } from '@patchbay/shared-api';
import { dateOrders, importLimits, type DateOrder, type ImportKind } from '@patchbay/shared-api/rules';
import {
  Box,
  Button,
  Flex,
  formatNumber,
  Stack,
  Text,
  useAction,
  zoneOptions,
} from '@patchbay/shared-ui/core';
import { FieldRow, FileField, Form, SelectField, SubmitButton, TextField } from '@patchbay/shared-ui/forms';
import { useFormikContext } from 'formik';
import { Download } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { mixed, object, string, type AnyObjectSchema } from 'yup';
import { useTexts, type Texts } from './texts';
import { ImportOutcome } from './ImportOutcome';
import { ImportProgress } from './ImportProgress';
import { useImport, type Outcome } from './useImport';

interface Values {
  file: File | null;
  tz: string;
  dates: DateOrder | '';
  effective_from: string;
}

const blank: Values = { file: null, tz: '', dates: '', effective_from: '' };

function schemaOf(t: Texts, kind: ImportKind): AnyObjectSchema {
  const { bytes } = importLimits[kind];
  return object({
    file: mixed<File>()
      .required(t('fileNeeded'))
      .test('size', t('tooLarge', { megabytes: bytes / 2 ** 20 }), ({ size }) => size <= bytes),
    tz: kind === 'calls' ? string().required(t('zoneNeeded')) : string(),
  });
}

interface ImportFormProps {
  kind: ImportKind;
  rateDeckId?: string;
  onImported?: () => void;
}

export function ImportForm({ kind, rateDeckId, onImported }: ImportFormProps): ReactElement {
  const t = useTexts();
  const importing = useImport(kind, rateDeckId);
  const template = useAction(downloadImportTemplate);
  const { outcome, reference } = importing;
  const { bytes, rows } = importLimits[kind];
  const megabytes = bytes / 2 ** 20;

  return (
    <Form
      initialValues={blank}
      schema={schemaOf(t, kind)}
      onSubmit={async ({ file, tz, dates, effective_from }) =>
        file &&
        importing.preview({
          file,
          tz: tz || undefined,
          dates: dates || undefined,
          effective_from: effective_from || undefined,
        })
      }
    >
      <Stack gap="4" maxW="2xl">
        <Text color="fg.muted">{t(`about.${kind}`)}</Text>
        <FileField
          name="file"
          label={t('file')}
          hint={
            kind === 'calls'
              ? t('callLimit', { megabytes })
              : t('limit', { megabytes, rows: formatNumber(rows) })
          }
        />
        {(kind === 'calls' || kind === 'rates') && (
          <FieldRow>
            {kind === 'rates' ? (
              <TextField
                name="effective_from"
                type="date"
                optional
                label={t('effective')}
                hint={t('effectiveHint')}
              />
            ) : (
              <SelectField
                name="tz"
                label={t('zone')}
                hint={t('zoneHint')}
                placeholder={t('chooseZone')}
                options={zoneOptions('')}
              />
            )}
            <SelectField
              name="dates"
              optional
              label={t('dates.label')}
              hint={t('dates.hint')}
              placeholder={t('dates.asWritten')}
              options={dateOrders.map((value) => ({ value, label: t(`dates.${value}`) }))}
            />
          </FieldRow>
        )}
        <Flex wrap="wrap" gap="2">
          <SubmitButton disabled={reference !== undefined}>{t('preview')}</SubmitButton>
          {kind !== 'calls' && (
            <Button icon={Download} busy={template.busy} onClick={() => void template.run({ kind })}>
              {t('template')}
            </Button>
          )}
        </Flex>
      </Stack>
      {outcome && (
        <WhileCurrent outcome={outcome}>
          <ImportOutcome kind={kind} outcome={outcome} importing={importing} onImported={onImported} />
        </WhileCurrent>
      )}
      {reference && (
        <Box pos="sticky" bottom="4">
          <ImportProgress reference={reference} />
        </Box>
      )}
    </Form>
  );
}

/** A preview says nothing of another file, zone or order of dates, and must not offer to import the old one. */
function WhileCurrent({
  outcome: { source },
  children,
}: {
  outcome: Outcome;
  children: ReactNode;
}): ReactNode {
  const { values } = useFormikContext<Values>();
  const { file, tz = '', dates = '', effective_from = '' } = source;
  return (
    values.file === file &&
    values.tz === tz &&
    values.dates === dates &&
    values.effective_from === effective_from &&
    children
  );
}
