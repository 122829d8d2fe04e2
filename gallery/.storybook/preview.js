import { preview } from '../src/preview';

// Storybook reads the tags and the order from this file's text, without running it.
export default {
  ...preview,
  tags: ['autodocs'],
  parameters: {
    layout: 'fullscreen',
    docs: { codePanel: true },
    options: { storySort: { order: ['Start', 'Slots'] } },
  },
};
