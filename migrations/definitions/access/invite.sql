-- Stores an invitation. At the limit, the oldest that no longer works makes room for it.
create function access.invite(
  p_id text,
  p_token_hash text,
  p_note text,
  p_max_uses integer,
  p_created_by text,
  p_expires_at bigint,
  p_limit integer,
  p_now bigint
) returns text
language plpgsql security definer set search_path = '' as $$
begin
  lock table access.invitation in share row exclusive mode;
  if (select count(*) from access.invitation) >= p_limit then
    delete from access.invitation where id = (
      select min(id) from access.invitation where revoked_at is not null or uses = max_uses or expires_at <= p_now
    );
    if not found then
      return 'too_many';
    end if;
  end if;

  insert into access.invitation (id, token_hash, note, max_uses, created_by, created_at, expires_at)
  values (p_id, p_token_hash, p_note, p_max_uses, p_created_by, p_now, p_expires_at);
  return 'done';
end $$;
