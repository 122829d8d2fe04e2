// The one part of this package that is shared at run time: the shell configures it, and every remote uses it.
export { ApiError, UnknownOutcome } from './ApiError';
export { createQueryClient } from './queryClient';
export { apiOrigin, configureTransport, download, link, send, type ApiRequest } from './send';
