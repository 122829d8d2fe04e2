/**
 * Everything that the shell hands to remotes, export by export: sharing a whole package would ship all of it.
 * A remote's build fails if it imports anything else from these modules. Released remotes rely on every
 * name here, so names are only ever added.
 */
export const sharedModules: Record<string, SharedModule> = {
  react: {
    // The whole of React, because libraries import it as a namespace.
    exports: names(`
      Activity Children Component Fragment Profiler PureComponent StrictMode Suspense cloneElement createContext
      createElement createRef forwardRef isValidElement lazy memo startTransition use useActionState useCallback
      useContext useDebugValue useDeferredValue useEffect useEffectEvent useId useImperativeHandle
      useInsertionEffect useLayoutEffect useMemo useOptimistic useReducer useRef useState useSyncExternalStore
      useTransition version`),
  },
  'react/jsx-runtime': { exports: names('Fragment jsx jsxs') },
  'react-dom': { exports: names('createPortal flushSync') },
  'react-dom/client': { exports: names('createRoot') },
  'react-router': {
    exports: names('Link Navigate useBlocker useLocation useNavigate useParams useSearchParams'),
  },
  '@tanstack/react-query': {
    exports: names('keepPreviousData useMutation useQuery useQueryClient'),
  },
  '@patchbay/shared-api/transport': { exports: names('ApiError UnknownOutcome download link send') },
  '@patchbay/shared-platform': {
    exports: names(`
      BrandMark ForCustomer paths Slot StaffLink SwitchedOff useCurrentCustomer useCustomerScope useRecordOpened useSession
      useMay useSlotSettled useSlotTabs useViewCustomer Writes`),
  },
  '@patchbay/shared-platform/audit': {
    chunk: 'audit',
    exports: names('AuditFeed Change Deed foldChanges useAudience'),
  },
  '@patchbay/shared-platform/forms': {
    chunk: 'forms',
    exports: names('AddressField NewPasswordFields useCredentialRules'),
  },
  '@patchbay/shared-platform/parcel': { chunk: 'parcel', exports: names('createParcel') },
  '@patchbay/shared-ui/core': {
    exports: names(`
      Box Flex Grid Span Stack Text VisuallyHidden Card Page Tabs
      Button IconButton Checkbox Combobox InlineEdit Input Labelled Picker PickerGroup Select Switch TextArea TextLink
      afterClash editOf impactOf InlineField reapplying useEditInPlace
      AudioPlayer Badge Facts Notice
      confirm Dialog lazyOverlay Menu MenuChoices MenuItem MenuSeparator SidePanel toast
      Deferred EmptyState ErrorState loadable Loading PageLoading QueryView Skeleton
      defineTexts formatDateTime formatDay formatMoney formatNumber useAction useDebounced useReadOnly useSearchParam
      defaultAccent languageOptions useLanguage viewerLocale viewerTimeZone zoneOptions`),
  },
  '@patchbay/shared-ui/data': {
    chunk: 'data',
    exports: names(
      'BulkAction DataTable defaultPageSize ExportButton ListPage pageSizes Pagination Stats TableCard useBulkMutation useList useSelection',
    ),
  },
  '@patchbay/shared-ui/forms': {
    chunk: 'forms',
    exports: names(`
      CheckboxField FieldGroup FieldRow FileField Form FormDialog RadioField SelectField SubmitButton TextField
      filledLabels LabelsField RecordDialog RecordForm useFormField`),
  },
  formik: { chunk: 'forms', exports: names('useFormikContext') },
  yup: { chunk: 'forms', exports: names('array boolean mixed number object ref string') },
};

export interface SharedModule {
  exports: string[];
  /** The shell's lazy chunk that holds it. Without one, it is there for every signed-in user. */
  chunk?: 'audit' | 'data' | 'forms' | 'parcel';
}

/** Packages of which a page must have one copy, whatever path a remote reaches them by. */
export const shellOnlyPackages =
  /[\\/](node_modules[\\/](react|react-dom|react-router|i18next|formik|@chakra-ui|@emotion|@tanstack[\\/](react-query|query-core))|shared-(ui|platform)[\\/]src)[\\/]/;

function names(list: string): string[] {
  return list.trim().split(/\s+/);
}
