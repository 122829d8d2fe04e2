export interface CustomerProps {
  customerId: string;
}
