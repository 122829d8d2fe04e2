import { chakra } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { Labelled } from '../core/controls/Labelled';
import { useTexts } from '../texts';
import type { FieldProps } from './fields';
import { useFormField } from './useFormField';

const FileInput = chakra('input', {
  base: {
    w: 'full',
    p: '2',
    color: 'fg.muted',
    borderWidth: '1px',
    borderStyle: 'dashed',
    borderColor: 'border.emphasized',
    borderRadius: 'md',
    textOverflow: 'ellipsis',
    '&[aria-invalid=true]': { borderColor: 'danger.fg' },
    _file: {
      h: '8',
      px: '3',
      me: '3',
      color: 'fg',
      bg: 'bg.panel',
      fontWeight: 'medium',
      borderWidth: '1px',
      borderStyle: 'solid',
      borderColor: 'border.emphasized',
      borderRadius: 'md',
      cursor: 'pointer',
    },
  },
});

export interface FileFieldProps extends FieldProps {
  /** Narrows the browser's chooser, as in `.pdf,.txt`. It checks nothing. */
  accept?: string;
}

/** Its value is a `File`, or null. */
export function FileField({ label, hint, optional, ...attributes }: FileFieldProps): ReactElement {
  const t = useTexts();
  const { error, setValue, onBlur } = useFormField<File | null>(attributes.name);
  return (
    <Labelled label={label} aside={optional && t('optional')} hint={hint} error={error}>
      {(control) => (
        <FileInput
          type="file"
          {...control}
          {...attributes}
          onClick={({ currentTarget }) => {
            // Or choosing a file again after correcting it would count as no change.
            currentTarget.value = '';
            setValue(null);
          }}
          onChange={({ target }) => {
            setValue(target.files?.[0] ?? null);
            // The focus stays here, so what is wrong with the file would otherwise go unsaid.
            setTimeout(onBlur);
          }}
        />
      )}
    </Labelled>
  );
}
