import { Box, Flex, Grid, Span, Text } from '@patchbay/shared-ui/core';
import { CheckboxField } from '@patchbay/shared-ui/forms';
import { useFormikContext } from 'formik';
import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { allowances } from '../line/allowances';
import { useTexts } from '../texts';
import type { NewLineValues } from './newLineSchema';

/** Folded away, because the defaults suit most lines. */
export function FeatureInputs(): ReactElement {
  const t = useTexts();
  const { values } = useFormikContext<NewLineValues>();
  const count = allowances.filter((name) => values.features[name]).length;
  return (
    <Box as="details" borderYWidth="1px" css={{ '&[open] > summary svg': { rotate: '90deg' } }}>
      <Flex as="summary" align="center" gap="1.5" py="3" cursor="pointer">
        <ChevronRight aria-hidden />
        <Span flex="1" fontWeight="medium">
          {t('features.title')}
        </Span>
        <Span color="fg.muted" fontSize="xs">
          {t('features.count', { count, total: allowances.length })}
        </Span>
      </Flex>
      <Text color="fg.muted" fontSize="xs">
        {t('features.hint')}
      </Text>
      <Grid templateColumns="repeat(auto-fill, minmax(12rem, 1fr))" gap="1" py="3">
        {allowances.map((name) => (
          <CheckboxField key={name} name={`features.${name}`} label={t(`feature.${name}`)} />
        ))}
      </Grid>
    </Box>
  );
}
