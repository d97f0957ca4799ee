-- Who holds each token, and until when.
create or replace view administrators.sessions as
select
  s.token_hash, s.administrator_id, s.expires_at, a.email, to_jsonb(a.privileges) as privileges,
  a.factor_secret is not null as has_factor, cardinality(a.recovery_hashes) as recovery_codes_left, p.factor_required
from administrators.session s
join administrators.administrator a on a.id = s.administrator_id
cross join administrators.policy p;
