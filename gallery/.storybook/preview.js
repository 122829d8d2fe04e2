import { preview } from '../src/preview';
import { sourceOf } from '../src/sourceOf';

// Storybook reads the tags and the order from this file's text, without running it.
export default {
  ...preview,
  tags: ['autodocs'],
  parameters: {
    layout: 'fullscreen',
    docs: {
      codePanel: true,
      source: {
        type: 'code',
        transform: (_code, { name, parameters }) => sourceOf(parameters.fileName, name),
      },
    },
    options: { storySort: { order: ['Start', 'Slots'] } },
  },
};
