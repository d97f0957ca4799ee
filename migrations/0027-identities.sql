-- An account made through an identity provider may have no address. Its password_hash is empty until it sets a password.
alter table accounts.player
  drop constraint player_credentials,
  add constraint player_credentials check (
    num_nonnulls(name_key, password_hash, unsubscribe_key) = case kind when 'account' then 3 else 0 end
    and (email is null or kind = 'account')
  );

-- Who an account is at the identity provider.
create table accounts.identity (
  player_id text primary key references accounts.player on delete cascade,
  issuer text not null,
  subject text not null,
  linked_at bigint not null,
  unique (issuer, subject)
);

-- Until then, a fresh sign-in at the provider stands in for the password on this device.
alter table accounts.session add column proven_until bigint;

-- A browser's trip to the provider and back. Only that browser has the key.
create table accounts.flow (
  key_hash text primary key,
  purpose text not null constraint flow_purpose check (purpose in ('login', 'link', 'prove')),
  -- The device that asked to link or to prove. Signing it out ends the flow.
  session_id text references accounts.session on delete cascade,
  -- What the provider said, while the person decides about the account that has their address.
  person jsonb,
  expires_at bigint not null
);

create index flow_by_session on accounts.flow (session_id);
create index flow_by_expiry on accounts.flow (expires_at);
