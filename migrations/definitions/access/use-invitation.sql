-- Counts one use, in the transaction that makes the account. The row's lock decides between rivals for the last one.
-- False if it no longer works. Null stands for an account that needs none.
create function access.use_invitation(p_invitation_hash text, p_now bigint) returns boolean
language plpgsql set search_path = '' as $$
begin
  if p_invitation_hash is null then
    return true;
  end if;

  update access.invitation set uses = uses + 1
  where token_hash = p_invitation_hash and revoked_at is null and uses < max_uses and expires_at > p_now;
  return found;
end $$;
