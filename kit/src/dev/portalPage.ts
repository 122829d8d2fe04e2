import type { Middleware } from './liveRegistry';

/** The registry that it was served with, the files that this names, and the policy that allows only those. */
const tiedToPortal =
  /<script id="registry".*?<\/script>|<link rel="preload"[^>]*>|<meta http-equiv="Content-Security-Policy"[^>]*>/gs;

/** Answers every request for a page with a deployed portal's, made to ask this server for its registry. */
export function portalPage(portalUrl: string): Middleware {
  return (request, response, next) => {
    const isPage = request.headers.accept?.includes('text/html') && !/^\/(v2|docs)\b/.test(request.url ?? '');
    if (request.method !== 'GET' || !isPage) return next();
    fetch(portalUrl)
      .then((page) => page.text())
      .then(
        (html) => response.setHeader('content-type', 'text/html').end(html.replace(tiedToPortal, '')),
        next,
      );
  };
}
