import { Flex, Stack } from '@chakra-ui/react';
import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, IconButton } from '../core/controls/Button';
import { Input } from '../core/controls/inputs';
import { useTexts } from '../texts';
import { FieldGroup } from './fields';
import { useFormField } from './useFormField';

interface Label {
  label: string;
  color: string;
}

const palette = ['#4f46e5', '#16a34a', '#d97706', '#dc2626', '#0891b2', '#9333ea'];
const mostLabels = 20;

/** A list of coloured tags. Send its value through `filledLabels`. */
export function LabelsField({ name, label }: { name: string; label: string }): ReactElement {
  const t = useTexts();
  const {
    value: labels,
    error,
    setValue,
  } = useFormField<Label[]>(name, {
    label,
    show: (all) => all.map((entry) => entry.label).join(', '),
  });
  const next = { label: '', color: palette[labels.length % palette.length] ?? '' };

  return (
    <FieldGroup label={label} error={error}>
      <Stack gap="2" align="flex-start">
        {labels.map((entry, index) => {
          const values = { position: index + 1 };
          const change = (part: Partial<Label>): void => setValue(labels.with(index, { ...entry, ...part }));
          return (
            <Flex key={index} align="center" gap="2" w="full">
              <Input
                type="color"
                aria-label={t('labels.color', values)}
                w="10"
                p="1"
                value={entry.color}
                onChange={({ target }) => change({ color: target.value })}
              />
              <Input
                aria-label={t('labels.text', values)}
                flex="1"
                maxLength={30}
                autoFocus={entry.label === ''}
                value={entry.label}
                onChange={({ target }) => change({ label: target.value })}
              />
              <IconButton
                icon={X}
                label={t('labels.remove', values)}
                onClick={() => setValue(labels.toSpliced(index, 1))}
              />
            </Flex>
          );
        })}
        <Button
          size="sm"
          icon={Plus}
          disabled={labels.length >= mostLabels}
          onClick={() => setValue([...labels, next])}
        >
          {t('labels.add')}
        </Button>
      </Stack>
    </FieldGroup>
  );
}

/** What to send for a `LabelsField`: trimmed, and without the rows that were left blank. */
export function filledLabels(labels: Label[]): Label[] {
  return labels
    .map(({ label, color }) => ({ label: label.trim(), color }))
    .filter(({ label }) => label !== '');
}
