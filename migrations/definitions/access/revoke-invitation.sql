-- False if there is no such invitation.
create function access.revoke_invitation(p_id text, p_now bigint) returns boolean
language plpgsql security definer set search_path = '' as $$
begin
  update access.invitation set revoked_at = coalesce(revoked_at, p_now) where id = p_id;
  return found;
end $$;
