-- Hands out letters that are due, each to one caller. If that caller dies, they fall due again at `p_until`.
create or replace function mail.claim(p_limit integer, p_until bigint, p_now bigint) returns jsonb
language sql security definer set search_path = '' as $$
  with due as materialized (
    select id from mail.letter
    where status = 'queued' and due_at <= p_now
    order by due_at
    limit p_limit
    for update skip locked
  ), taken as (
    update mail.letter
    set claimed = true, due_at = p_until, attempts = attempts + 1
    where id in (select id from due)
    returning *
  )
  select coalesce(jsonb_agg(jsonb_build_object(
    'id', id, 'template', template, 'language', language, 'recipient', recipient, 'content', content,
    'queuedAt', queued_at, 'attempt', attempts
  )), '[]')
  from taken;
$$;
