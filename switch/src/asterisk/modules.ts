/** Nothing else is loaded. */
export const modules = `
  res_timing_timerfd res_sorcery_config res_sorcery_memory res_sorcery_astdb res_http_websocket res_rtp_asterisk
  res_pjproject res_pjsip res_pjsip_session res_pjsip_pubsub chan_pjsip res_pjsip_sdp_rtp res_pjsip_t38
  res_pjsip_authenticator_digest res_pjsip_outbound_authenticator_digest res_pjsip_outbound_registration
  res_pjsip_endpoint_identifier_user res_pjsip_endpoint_identifier_ip res_pjsip_registrar
  res_pjsip_caller_id res_pjsip_nat res_pjsip_notify res_pjsip_mwi res_pjsip_mwi_body_generator res_pjsip_dtmf_info
  res_pjsip_transport_websocket app_echo func_timeout
  res_pjsip_diversion res_pjsip_header_funcs res_pjsip_acl res_srtp res_musiconhold format_sln app_userevent
  codec_ulaw codec_alaw codec_g722 codec_gsm codec_resample codec_opus_open_source res_format_attr_opus
  format_gsm format_wav format_pcm bridge_simple bridge_native_rtp bridge_softmix pbx_config res_speech res_agi
  app_dial app_stack app_exec app_playback app_playtones app_read app_record app_mixmonitor app_chanspy app_confbridge
  res_pjsip_refer res_parking bridge_holding app_directed_pickup res_pjsip_outbound_publish res_pjsip_exten_state
  res_pjsip_dialog_info_body_generator res_pjsip_pidf_body_generator res_pjsip_xpidf_body_generator func_devstate func_db
  app_minivm app_celgenuserevent res_cdrel_custom cel_custom res_fax res_fax_spandsp
  func_base64 func_callerid func_channel func_global func_logic func_strings func_pjsip_endpoint`
  .trim()
  .split(/\s+/);

/** Asterisk's name for each codec that it can also record and prompt in, and the module that this takes. */
export const codecs: Record<string, { name: string; module: string } | undefined> = {
  PCMU: { name: 'ulaw', module: 'codec_ulaw' },
  PCMA: { name: 'alaw', module: 'codec_alaw' },
  G722: { name: 'g722', module: 'codec_g722' },
  OPUS: { name: 'opus', module: 'codec_opus_open_source' },
};
