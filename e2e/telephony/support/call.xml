<?xml version="1.0" encoding="UTF-8"?>
<!-- Calls from the accounts in the injected file. A call that is answered lasts as long as -d says. -->
<scenario name="call">
  <!-- An INVITE that was sent twice is challenged twice. Its transaction tells the second challenge from a refusal. -->
  <send retrans="500" start_txn="unsigned"><![CDATA[
    INVITE sip:[service]@[remote_ip]:[remote_port] SIP/2.0
    Via: SIP/2.0/UDP [local_ip]:[local_port];branch=[branch]
    From: <sip:[field0]@[remote_ip]>;tag=[pid]-[call_number]
    To: <sip:[service]@[remote_ip]>
    Call-ID: [call_id]
    CSeq: 1 INVITE
    Contact: <sip:[field0]@[local_ip]:[local_port]>
    Max-Forwards: 70
    Content-Length: 0
  ]]></send>
  <recv response="403" optional="true" next="blocked" response_txn="unsigned" />
  <recv response="401" auth="true" response_txn="unsigned" />
  <send ack_txn="unsigned"><![CDATA[
    ACK sip:[service]@[remote_ip]:[remote_port] SIP/2.0
    [last_Via:]
    [last_From:]
    [last_To:]
    Call-ID: [call_id]
    CSeq: 1 ACK
    Content-Length: 0
  ]]></send>
  <send retrans="500" start_txn="signed"><![CDATA[
    INVITE sip:[service]@[remote_ip]:[remote_port] SIP/2.0
    Via: SIP/2.0/UDP [local_ip]:[local_port];branch=[branch]
    From: <sip:[field0]@[remote_ip]>;tag=[pid]-[call_number]
    To: <sip:[service]@[remote_ip]>
    Call-ID: [call_id]
    CSeq: 2 INVITE
    Contact: <sip:[field0]@[local_ip]:[local_port]>
    Max-Forwards: 70
    [field1]
    Content-Type: application/sdp
    Content-Length: [len]

    v=0
    o=- 1 1 IN IP4 [local_ip]
    s=-
    c=IN IP4 [local_ip]
    t=0 0
    m=audio [media_port] RTP/AVP 0
  ]]></send>
  <recv response="100" optional="true" response_txn="signed" />
  <recv response="180" optional="true" response_txn="signed" />
  <recv response="183" optional="true" response_txn="signed" />
  <recv response="401" optional="true" next="refused" response_txn="signed" />
  <recv response="403" optional="true" next="refused" response_txn="signed" />
  <recv response="486" optional="true" next="refused" response_txn="signed" />
  <recv response="488" optional="true" next="refused" response_txn="signed" />
  <recv response="503" optional="true" next="refused" response_txn="signed" />
  <recv response="200" rrs="true" response_txn="signed" />
  <send ack_txn="signed"><![CDATA[
    ACK [next_url] SIP/2.0
    Via: SIP/2.0/UDP [local_ip]:[local_port];branch=[branch]
    [last_From:]
    [last_To:]
    Call-ID: [call_id]
    CSeq: 2 ACK
    Content-Length: 0
  ]]></send>
  <pause />
  <send retrans="500" start_txn="bye"><![CDATA[
    BYE [next_url] SIP/2.0
    Via: SIP/2.0/UDP [local_ip]:[local_port];branch=[branch]
    [last_From:]
    [last_To:]
    Call-ID: [call_id]
    CSeq: 3 BYE
    Content-Length: 0
  ]]></send>
  <recv response="200" next="end" response_txn="bye" />

  <label id="blocked" />
  <label id="refused" />
  <send><![CDATA[
    ACK sip:[service]@[remote_ip]:[remote_port] SIP/2.0
    [last_Via:]
    [last_From:]
    [last_To:]
    Call-ID: [call_id]
    CSeq: [last_cseq_number] ACK
    Content-Length: 0
  ]]></send>
  <label id="end" />
  <nop />
</scenario>
