-- Cuts short the wait of one queued letter, or of all for null, and counts them. One that is being sent keeps its claim.
create or replace function mail.retry(p_id text, p_now bigint) returns integer
language sql security definer set search_path = '' as $$
  with waiting as materialized (
    select id from mail.letter
    where status = 'queued' and not claimed and (p_id is null or id = p_id)
    for update skip locked
  ), hastened as (
    update mail.letter set due_at = least(due_at, p_now) where id in (select id from waiting) returning id
  )
  select count(*)::integer from hastened;
$$;
