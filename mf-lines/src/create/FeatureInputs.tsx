import { defaultFeatures, type Feature } from '@patchbay/shared-api/rules';
import { Box, Flex, Grid, Span, Text } from '@patchbay/shared-ui/core';
import { CheckboxField } from '@patchbay/shared-ui/forms';
import { useFormikContext } from 'formik';
import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import type { NewLineValues } from './newLineSchema';

// E-911 needs an address, so it has inputs of its own.
const features = Object.keys(defaultFeatures).filter(
  (name): name is Exclude<Feature, 'e911'> => name !== 'e911',
);

/** Folded away, because the defaults suit most lines. */
export function FeatureInputs(): ReactElement {
  const t = useTexts();
  const { values } = useFormikContext<NewLineValues>();
  const count = features.filter((name) => values.features[name]).length;
  return (
    <Box as="details" borderYWidth="1px" css={{ '&[open] > summary svg': { rotate: '90deg' } }}>
      <Flex as="summary" align="center" gap="1.5" py="3" cursor="pointer">
        <ChevronRight aria-hidden />
        <Span flex="1" fontWeight="medium">
          {t('features.title')}
        </Span>
        <Span color="fg.muted" fontSize="xs">
          {t('features.count', { count, total: features.length })}
        </Span>
      </Flex>
      <Text color="fg.muted" fontSize="xs">
        {t('features.hint')}
      </Text>
      <Grid templateColumns="repeat(auto-fill, minmax(12rem, 1fr))" gap="1" py="3">
        {features.map((name) => (
          <CheckboxField key={name} name={`features.${name}`} label={t(`feature.${name}`)} />
        ))}
      </Grid>
    </Box>
  );
}
