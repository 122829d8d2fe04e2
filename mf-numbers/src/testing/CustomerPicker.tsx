/** Stands in for the slot `customer.picker/v1`. */
export function CustomerPicker({ onChange }: { onChange: (customerId: string) => void }) {
  return (
    <button type="button" onClick={() => onChange('c1')}>
      Choose Grace
    </button>
  );
}
