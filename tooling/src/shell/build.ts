import { compile } from '@patchbay/kit/webpack/build';
import { shellConfig } from './shellConfig';

await compile(await shellConfig(process.cwd(), 'production'));
