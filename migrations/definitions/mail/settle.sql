-- Records how an attempt went: sent without an error, tried again at `p_retry_at`, or else given up.
-- A failure counts only under the latest claim, but mail that went out is sent whoever holds it now.
create or replace function mail.settle(p_id text, p_attempt integer, p_error text, p_retry_at bigint, p_now bigint)
returns text
language plpgsql security definer set search_path = '' as $$
begin
  update mail.letter
  set status = case when p_error is null then 'sent' when p_retry_at is null then 'failed' else 'queued' end,
    content = case when p_retry_at is not null then content end,
    ended_at = case when p_retry_at is null then p_now end,
    due_at = p_retry_at,
    claimed = false,
    last_error = p_error
  where id = p_id and (p_error is null or (claimed and attempts = p_attempt));

  return case when found then 'settled' else 'superseded' end;
end
$$;
