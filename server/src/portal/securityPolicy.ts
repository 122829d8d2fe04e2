import type { Registry } from './page';

/**
 * Scripts come only from this host and from the folders of releases that are hosted elsewhere: none is inline, and
 * none is made from text. Emotion writes style elements, navigation icons are data URLs, and a prompt that has
 * just been recorded is a blob.
 */
export function securityPolicy({ remotes, api_url, phone_urls = [] }: Registry): string {
  const folders = remotes.flatMap(({ url, previous }) => [url ?? [], previous?.url ?? []].flat());
  const api = api_url ? [new URL(api_url).origin] : [];
  const sources = {
    'default-src': [],
    'script-src': folders,
    'style-src': ["'unsafe-inline'"],
    'img-src': ['data:', ...api],
    'media-src': ['blob:', ...api],
    'connect-src': [...api, ...phone_urls],
  };
  const directives = Object.entries(sources).map(([name, more]) => [name, "'self'", ...more].join(' '));
  return [...directives, "object-src 'none'", "base-uri 'none'"].join('; ');
}
