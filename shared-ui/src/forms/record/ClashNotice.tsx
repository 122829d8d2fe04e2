import { Box, Flex, Stack, Text } from '@chakra-ui/react';
import { getIn, useFormikContext } from 'formik';
import { useEffect, useRef, type ReactElement } from 'react';
import { Button } from '../../core/controls/Button';
import { ClashValues } from '../../core/edits/ClashValues';
import { useTexts } from '../../texts';
import { useFormInfo } from '../Form';
import type { Clash } from './merge';

interface ClashNoticeProps {
  clashes: Clash[];
  onSettle: (name: string) => void;
}

/** Shows both values of each field that two people changed. The form cannot be sent until each is chosen. */
export function ClashNotice({ clashes, onSettle }: ClashNoticeProps): ReactElement {
  const t = useTexts();
  const { shown, setHeld } = useFormInfo();
  const { values, setFieldValue, setStatus } = useFormikContext();
  const notice = useRef<HTMLDivElement>(null);
  useEffect(() => {
    notice.current?.focus();
    setHeld(true);
    return () => setHeld(false);
  }, [setHeld]);

  const keep = (name: string, value: unknown): void => {
    void setFieldValue(name, value);
    setStatus(undefined);
    onSettle(name);
    // The pressed button is about to go, and would take the focus with it.
    (clashes.length > 1 ? notice.current : notice.current?.closest('form'))?.focus();
  };

  return (
    <Stack
      ref={notice}
      role="alert"
      tabIndex={-1}
      gap="3"
      p="3"
      borderRadius="md"
      bg="warning.subtle"
      outline="none"
    >
      <Text color="warning.fg">{t('clash.inForm')}</Text>
      {clashes.map(({ name, theirs }) => {
        const field = [...shown].find((other) => other.name === name && other.wording())?.wording();
        const mine: unknown = getIn(values, name);
        return (
          <Box as="fieldset" key={name} minW={0} p="3" borderRadius="md" bg="bg.panel">
            <Box as="legend" float="left" w="full" mb="2" fontWeight="semibold">
              {field?.label ?? t('clash.otherField')}
            </Box>
            <Box clear="both">
              <ClashValues theirs={theirs} mine={mine} field={field} />
            </Box>
            <Flex wrap="wrap" gap="2" mt="3">
              <Button size="sm" onClick={() => keep(name, theirs)}>
                {t('clash.keepTheirs')}
              </Button>
              <Button size="sm" onClick={() => keep(name, mine)}>
                {t('clash.keepMine')}
              </Button>
            </Flex>
          </Box>
        );
      })}
    </Stack>
  );
}
