import { fetchUtils, type DataProvider } from 'react-admin';
import { tokenKey } from './authProvider';

const unsupported = (): Promise<never> => Promise.reject(new Error('This app only lists.'));

export const dataProvider: DataProvider = {
  async getList(resource, { pagination, sort }) {
    const query = fetchUtils.queryParameters({
      page: pagination?.page,
      limit: pagination?.perPage,
      sort: sort && `${sort.order === 'DESC' ? '-' : ''}${sort.field}`,
    });
    const user = { authenticated: true, token: `Bearer ${localStorage.getItem(tokenKey)}` };
    const { json } = await fetchUtils.fetchJson(`/v2/${resource}?${query}`, { user });
    return { data: json.data, total: json.total };
  },
  getOne: unsupported,
  getMany: unsupported,
  getManyReference: unsupported,
  create: unsupported,
  update: unsupported,
  updateMany: unsupported,
  delete: unsupported,
  deleteMany: unsupported,
};
