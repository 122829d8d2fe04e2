export { AddressField } from './AddressField';
export { useCredentialRules } from './credentialRules';
export { NewPasswordFields } from './NewPasswordFields';
