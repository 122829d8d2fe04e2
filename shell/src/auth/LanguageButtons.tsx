import { Button, Flex, useLanguage, languageOptions } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { preferred } from '../preferences/preferencesSlice';
import { useAppDispatch } from '../store/store';

/** Offers the other languages. A menu would add its code to what signing in has to load. */
export function LanguageButtons(): ReactElement {
  const dispatch = useAppDispatch();
  const current = useLanguage();
  return (
    <Flex w="full" justify="center">
      {languageOptions
        .filter(({ value }) => value !== current)
        .map(({ value, label }, place) => (
          // By place, so that the focus stays on the button as its language changes.
          <Button
            key={place}
            variant="ghost"
            lang={value}
            onClick={() => dispatch(preferred({ language: value }))}
          >
            {label}
          </Button>
        ))}
    </Flex>
  );
}
