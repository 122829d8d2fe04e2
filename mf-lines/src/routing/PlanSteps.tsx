import type { CallPlan } from '@patchbay/shared-api';
import { Box, Flex, Notice, Stack, Text } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { describePlan } from './describePlan';

export function PlanSteps({ plan }: { plan: CallPlan }): ReactElement {
  const t = useTexts();
  const { steps, notes } = describePlan(t, plan);
  return (
    <>
      <Stack as="ol" aria-label={t('routing.steps')} gap="3">
        {steps.map(({ text, targets, branches }, index) => (
          <Flex as="li" key={index} gap="3">
            <Flex
              flex="none"
              align="center"
              justify="center"
              boxSize="6"
              borderRadius="full"
              bg="accent.subtle"
              color="accent.fg"
              fontSize="xs"
              fontWeight="semibold"
            >
              {index + 1}
            </Flex>
            <Box minW={0} pt="0.5">
              <Text fontWeight="medium">{text}</Text>
              {targets.length > 0 && (
                <Box as="ul" ps="5" my="1" listStyleType="disc">
                  {targets.map((target) => (
                    <li key={target}>{target}</li>
                  ))}
                </Box>
              )}
              {branches.map((branch) => (
                <Text key={branch} color="fg.muted">
                  {branch}
                </Text>
              ))}
            </Box>
          </Flex>
        ))}
      </Stack>
      {plan.record && <Notice>{t('routing.recorded')}</Notice>}
      {notes.map((note) => (
        <Notice key={note} tone="warning">
          {note}
        </Notice>
      ))}
    </>
  );
}
