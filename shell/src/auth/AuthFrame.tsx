import { Box, Card, Flex, Stack, TabTitle, Text } from '@patchbay/shared-ui/core';
import type { ReactElement, ReactNode } from 'react';
import { useTexts } from '../texts';
import { LanguageButtons } from './LanguageButtons';
import { ProductMark } from './ProductMark';
import { useBranding } from './useBranding';

export interface AuthFrameProps {
  title: string;
  intro: string;
  /** The second variant has a brand panel beside the form, where the screen has room. */
  variant?: 'v2';
  /** Links to the other pages. */
  footer?: ReactNode;
  children: ReactNode;
}

/** A grid of jacks, which fades out towards the middle. */
const jacks = (color: string, ground: string): object => ({
  bgColor: ground,
  bgImage: `radial-gradient(ellipse at center, {colors.${ground}} 25%, transparent 85%), radial-gradient(${color} 1.5px, transparent 2px)`,
  bgSize: '100% 100%, 1.75rem 1.75rem',
});

/** The layout of content only, which the pages before sign-in share. */
export function AuthFrame({ title, intro, variant, footer, children }: AuthFrameProps): ReactElement {
  const t = useTexts();
  const email = useBranding().data?.brand?.support_email;
  return (
    <Flex as="main" minH="100dvh">
      <TabTitle page={title} />
      {variant && (
        <Flex
          hideBelow="lg"
          flex="1"
          align="center"
          justify="center"
          p="12"
          color="#fff"
          {...jacks('rgb(255 255 255 / 0.35)', 'accent.solid')}
        >
          <Text maxW="md" fontSize="2.25rem" fontWeight="semibold" letterSpacing="-0.03em" lineHeight="1.15">
            {t('auth.tagline')}
          </Text>
        </Flex>
      )}
      <Flex
        flex="1"
        minW={0}
        align="center"
        justify="center"
        p="4"
        pb="16"
        {...(variant ? { bg: 'bg.subtle' } : jacks('{colors.border.emphasized}', 'bg.subtle'))}
      >
        <Stack w="full" maxW="25rem" gap="6">
          <ProductMark />
          <Card
            flush
            p={{ base: '6', md: '8' }}
            borderRadius="xl"
            boxShadow="0 8px 30px -12px rgb(0 0 0 / 0.12)"
          >
            <Box as="h1" fontSize="xl" fontWeight="semibold" letterSpacing="-0.02em">
              {title}
            </Box>
            <Text mt="1" mb="6" color="fg.muted" overflowWrap="anywhere">
              {intro}
            </Text>
            <Stack gap="4">{children}</Stack>
          </Card>
          <Flex justify="center" wrap="wrap" columnGap="6" rowGap="2" minH="6">
            {footer}
            {email && (
              <Text w="full" textAlign="center" color="fg.muted" overflowWrap="anywhere">
                {t('auth.support', { email })}
              </Text>
            )}
            <LanguageButtons />
          </Flex>
        </Stack>
      </Flex>
    </Flex>
  );
}
