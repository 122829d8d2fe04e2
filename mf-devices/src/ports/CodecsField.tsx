import type { Port } from '@patchbay/shared-api';
import { Box, Checkbox, Flex, IconButton } from '@patchbay/shared-ui/core';
import { FieldGroup, useFormField } from '@patchbay/shared-ui/forms';
import { ArrowUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

type Codec = Port['sip_codec'];

/** The codecs in use, in order of preference, and under them the model's others. */
export function CodecsField({ supported }: { supported: Codec[] }): ReactElement {
  const t = useTexts();
  const { value: used, error, setValue } = useFormField<Codec[]>('sip_codecs', { label: t('port.codecs') });
  const without = (codec: Codec): Codec[] => used.filter((other) => other !== codec);

  return (
    <FieldGroup label={t('port.codecs')} hint={t('port.codecsHint')} error={error}>
      <Box as="ul" borderWidth="1px" borderRadius="md">
        {[...new Set([...used, ...supported])].map((codec) => {
          const rank = used.indexOf(codec);
          return (
            <Flex
              as="li"
              key={codec}
              align="center"
              justify="space-between"
              h="9"
              ps="3"
              pe="1.5"
              _notFirst={{ borderTopWidth: '1px' }}
            >
              <Checkbox
                label={t(`codec.${codec}`)}
                checked={rank >= 0}
                onChange={() => setValue(rank >= 0 ? without(codec) : [...used, codec])}
              />
              {rank > 0 && (
                <IconButton
                  size="sm"
                  icon={ArrowUp}
                  label={t('port.prefer', { codec })}
                  onClick={() => setValue(without(codec).toSpliced(rank - 1, 0, codec))}
                />
              )}
            </Flex>
          );
        })}
      </Box>
    </FieldGroup>
  );
}
