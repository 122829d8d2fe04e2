-- Gives the calls in the log the types that `costTypeOf` gives new ones. Whoever forwarded a call pays for where it went.

update calls set cost_type = case when side = 'callee' and to_number ~ '^18(00|33|44|55|66|77|88)' then 'tollfree' else 'local' end::call_cost_type
 where cost_type = 'international'
   and case side when 'caller' then to_number else forwarded_to end ~ '^1(340|670|671|684|787|939)[0-9]{7}$';

update calls set cost_type = 'premium'
 where case side when 'caller' then to_number else forwarded_to end ~ (
         '^1(900|976|700|6(00|22|33|44|55|77|88)|5(00|2[1-9]|3[2358]|4[2-79]|5[0234568]|6[69]|7[78]|8[89]))[0-9]{7}$'
         || case cost_type when 'local' then '|^1(?!8(00|33|44|55|66|77|88))[0-9]{3}976[0-9]{4}$' else '' end);
