import { Box, Flex, Grid, Span, Stack, Text, VisuallyHidden } from '@patchbay/shared-ui/core';
import type { Meta, StoryObj } from '@storybook/react-vite';

/** `Box`, `Flex`, `Grid`, `Stack`, `Text`, `Span` and `VisuallyHidden` are Chakra's own, with the portal's tokens. */
const meta: Meta = { title: 'Layout/Boxes' };
export default meta;

export const Arranged: StoryObj = {
  render: () => (
    <Stack gap="3">
      <Flex justify="space-between">
        <Text>A row</Text>
        <Span color="fg.muted">
          and its end<VisuallyHidden>, for screen readers</VisuallyHidden>
        </Span>
      </Flex>
      <Grid templateColumns="1fr 1fr" gap="3">
        <Box p="3" bg="bg.muted">
          One
        </Box>
        <Box p="3" bg="accent.subtle" color="accent.fg">
          Two
        </Box>
      </Grid>
    </Stack>
  ),
};
