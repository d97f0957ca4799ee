-- What every node should have alike, by name, as this node has it. It holds no secret.
alter table operations.node add column settings jsonb not null default '{}';

-- A failed log-in looks for a registration that awaits confirmation.
create index registration_by_email on accounts.link (email, expires_at) where purpose = 'register';
