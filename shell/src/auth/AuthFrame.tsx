import { Box, Card, Flex, Stack, Text } from '@patchbay/shared-ui/core';
import type { ReactElement, ReactNode } from 'react';
import { ProductMark } from './ProductMark';

interface AuthFrameProps {
  title: string;
  intro: string;
  children: ReactNode;
}

/** The layout of content only, which the pages before sign-in share. */
export function AuthFrame({ title, intro, children }: AuthFrameProps): ReactElement {
  return (
    <Flex
      as="main"
      minH="100dvh"
      align="center"
      justify="center"
      p="4"
      pb="16"
      bgColor="bg.subtle"
      bgImage="radial-gradient(ellipse at center, {colors.bg.subtle} 25%, transparent 85%), radial-gradient({colors.border.emphasized} 1.5px, transparent 2px)"
      bgSize="100% 100%, 1.75rem 1.75rem"
    >
      <title>{title}</title>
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
          <Text mt="1" mb="6" color="fg.muted">
            {intro}
          </Text>
          {children}
        </Card>
      </Stack>
    </Flex>
  );
}
