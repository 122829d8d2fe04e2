import { countryCodes, countryName, domesticCountries } from '@patchbay/shared-api/rules';
import { Box, Button, Flex, Select, Stack, Text, viewerLocale, type Option } from '@patchbay/shared-ui/core';
import { FieldGroup, useFormField } from '@patchbay/shared-ui/forms';
import { Plus, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useTexts } from '../texts';

function named(codes: readonly string[]): Option[] {
  const locale = viewerLocale();
  return codes
    .map((code) => ({ value: code, label: countryName(code, locale) }))
    .sort((a, b) => a.label.localeCompare(b.label, locale));
}

/** Its value is the list of the chosen countries' codes. */
export function CountriesField({ name }: { name: string }): ReactElement {
  const t = useTexts();
  const label = t('international.countries');
  const show = (codes: string[] | null): string =>
    named(codes ?? [])
      .map((country) => country.label)
      .join(', ');
  const { value: chosen, error, setValue } = useFormField<string[]>(name, { label, show });
  const others = countryCodes.filter((code) => !chosen.includes(code) && !domesticCountries.includes(code));
  // A list changes at each key that is typed into it, so choosing is not yet adding.
  const [next, setNext] = useState('');
  const add = (): void => {
    setValue([...chosen, next]);
    setNext('');
  };
  return (
    <FieldGroup label={label} error={error}>
      <Stack gap="2">
        <Flex gap="2">
          <Box flex="1" minW={0}>
            <Select
              aria-label={t('international.choose')}
              placeholder={t('international.choose')}
              options={named(others)}
              value={next}
              onChange={({ target }) => setNext(target.value)}
            />
          </Box>
          <Button icon={Plus} disabled={!next} onClick={add}>
            {t('international.add')}
          </Button>
        </Flex>
        <Flex wrap="wrap" gap="1.5">
          {named(chosen).map(({ value, label: country }) => (
            <Button
              key={value}
              size="sm"
              icon={X}
              aria-label={t('international.remove', { country })}
              onClick={() => setValue(chosen.filter((code) => code !== value))}
            >
              {country}
            </Button>
          ))}
          {chosen.length === 0 && <Text color="fg.muted">{t('international.none')}</Text>}
        </Flex>
      </Stack>
    </FieldGroup>
  );
}
