import { join } from 'node:path';
import { Gateways } from './billing/stripe/Gateways';
import type { Config } from './core/config';
import type { Database } from './core/database/Database';
import type { Mailer } from './core/mail/Mailer';
import { outboxMailer, smtpMailer } from './core/mail/mailers';
import { Pins } from './core/Pins';
import { Vault } from './core/Vault';
import { vaultPurposes } from './core/vaultPurposes';
import { FileWorkers } from './core/workers/FileWorkers';
import { Sender } from './events/Sender';
import { systemDns, type Dns } from './identity/hostProof/Dns';
import { OpenIdSignIn } from './identity/oidc/OpenIdSignIn';
import { readProviders } from './identity/oidc/providers';
import { Sessions } from './identity/Sessions';
import { SignedUrls } from './identity/signedUrls/SignedUrls';
import { SignInGate } from './identity/twoStep/SignInGate';
import { Providers } from './lines/providers/Providers';
import { TextCarriers } from './messages/sms/TextCarriers';
import { transcriberFor, type Transcriber } from './messages/transcripts/Transcriber';
import { MailedLinks } from './messages/voicemail/MailedLinks';
import type { Carrier } from './numbers/carrier/Carrier';
import { Carriers } from './numbers/carrier/Carriers';
import { noCarrier } from './numbers/carrier/noCarrier';
import { simulatedCarrier } from './numbers/carrier/simulatedCarrier';
import { Trunks } from './numbers/carrier/Trunks';
import { Speech } from './office/menus/Speech';
import { Metrics } from './operations/Metrics';
import type { Provisioner } from './provisioning/readSetup';
import { IdentitySigner } from './remotes/backend/IdentitySigner';
import { Operators } from './remotes/Operators';
import { SipHasher } from './switch/SipHasher';
import { Switches } from './switch/Switches';

/** What routes and jobs are made with. */
export interface Services {
  config: Config;
  database: Database;
  sessions: Sessions;
  signInGate: SignInGate;
  signedUrls: SignedUrls;
  openId: OpenIdSignIn;
  dns: Dns;
  carriers: Carriers;
  gateways: Gateways;
  providers: Providers;
  textCarriers: TextCarriers;
  transcriber: Transcriber | undefined;
  mailer: Mailer;
  mailedLinks: MailedLinks;
  portingVault: Vault;
  sipVault: Vault;
  pins: Pins;
  provisioner: Provisioner;
  switches: Switches;
  sipHasher: SipHasher;
  trunks: Trunks;
  operators: Operators;
  identitySigner: IdentitySigner;
  answerVault: Vault;
  webhookVault: Vault;
  webhookSender: Sender;
  metrics: Metrics;
  fileWorkers: FileWorkers;
  speech: Speech;
}

export function createServices(
  database: Database,
  config: Config,
  secret: string,
  fallback: Carrier = config.demo ? simulatedCarrier : noCarrier,
): Services {
  const { smtpUrl, mailFrom, dataDir, telnyxUrl } = config;
  const sessions = new Sessions(database, secret);
  const sipVault = new Vault(secret, vaultPurposes.sip);
  const carrierVault = new Vault(secret, vaultPurposes.carrier);
  const trunks = new Trunks(carrierVault);
  const carriers = new Carriers({ database, vault: carrierVault, trunks, telnyxUrl, fallback });
  return {
    config,
    database,
    sessions,
    signInGate: new SignInGate(database, sessions, secret),
    signedUrls: new SignedUrls(sessions, secret),
    openId: new OpenIdSignIn(readProviders(config.oidcProviders), secret, config.publicUrl),
    dns: systemDns(),
    carriers,
    gateways: new Gateways(database, new Vault(secret, vaultPurposes.stripe), config),
    providers: new Providers(database, carriers, config),
    textCarriers: new TextCarriers(carriers),
    transcriber: transcriberFor(config),
    mailer: smtpUrl ? smtpMailer(smtpUrl, mailFrom) : outboxMailer(join(dataDir, 'outbox'), mailFrom),
    mailedLinks: new MailedLinks(database, config.publicUrl, secret),
    sipVault,
    pins: new Pins(secret),
    provisioner: { vault: sipVault, sipServer: config.sipServer, baseUrl: config.apiUrl ?? config.publicUrl },
    portingVault: new Vault(secret, vaultPurposes.porting),
    operators: new Operators(database, config.operatorToken),
    identitySigner: new IdentitySigner(secret, config.publicUrl),
    answerVault: new Vault(secret, vaultPurposes.answers),
    webhookVault: new Vault(secret, vaultPurposes.webhooks),
    webhookSender: new Sender(config.webhookAllow),
    metrics: new Metrics(database),
    fileWorkers: new FileWorkers(),
    speech: new Speech(config.speechProgram),
    switches: new Switches(database, config.switchToken),
    sipHasher: new SipHasher(sipVault, config.sipRealm),
    trunks,
  };
}
