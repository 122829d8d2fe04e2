import type { Field } from '../tables/Importer';

export const rateFields = {
  prefix: {
    aliases: 'destination prefixes,destination prefix,prefixes,dial code,dial codes,code,codes',
    required: true,
    example: '447',
  },
  description: {
    aliases: 'destination,destination name,target pattern name,name,country',
    example: 'UK mobile',
  },
  rate: {
    aliases:
      'rate inter,interstate,interstate rate,per minute charge,rate per minute,price per minute,price,cost',
    required: true,
    example: '0.12',
  },
  first_increment: { aliases: 'interval 1,first interval,initial increment,minimum duration', example: '60' },
  next_increment: { aliases: 'interval n,next interval,subsequent increment', example: '60' },
  connect_fee: { aliases: 'price per call,connection charge,connection fee,setup fee', example: '0.05' },
  effective_date: { aliases: 'effective from,effective,valid from,start date', example: '2026-03-01' },
  increments: {
    aliases: 'billing,charge period,increment,billing increment',
    example: '30/6',
    alternative: true,
  },
  intrastate_rate: { aliases: 'rate intra,intrastate', example: '0.01', alternative: true },
  origin: {
    aliases: 'origination prefixes,origination prefix,origin prefix',
    example: '33',
    alternative: true,
  },
  exact_match: { example: 'false', alternative: true },
} satisfies Record<string, Field>;
