/** What a job that was given up was trying to do. */
export const jobTopics = [
  'emergency_alert',
  'emergency_address',
  'sign_in_mail',
  'message_mail',
  'notification_mail',
  'text_message',
  'transcription',
  'number_order',
  'number_release',
  'number_sync',
  'number_proof',
  'caller_name',
  'port_order',
  'billing',
  'webhook',
  'bulk_change',
  'upkeep',
] as const;

export type JobTopic = (typeof jobTopics)[number];
