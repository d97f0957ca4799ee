-- Deletes up to `p_limit` each of idle sessions, expired links and flows, and notes of mail that is gone. Gives the largest count.
create function accounts.clear_expired(p_idle_before bigint, p_limit integer, p_now bigint) returns integer
language sql security definer set search_path = '' as $$
  with sessions as (
    delete from accounts.session where id = any (array(
      select id from accounts.session where last_used_at < p_idle_before
      order by last_used_at limit p_limit for update skip locked
    )) returning 1
  ), links as (
    delete from accounts.link where token_hash = any (array(
      select token_hash from accounts.link where expires_at <= p_now
      order by expires_at limit p_limit for update skip locked
    )) returning 1
  ), flows as (
    delete from accounts.flow where key_hash = any (array(
      select key_hash from accounts.flow where expires_at <= p_now
      order by expires_at limit p_limit for update skip locked
    )) returning 1
  ), mailings as (
    -- Ids sort by time, and before a tilde.
    delete from accounts.mailing where letter_id = any (array(
      select letter_id from accounts.mailing where letter_id < (select coalesce(min(id), '~') from mail.letter)
      order by letter_id limit p_limit for update skip locked
    )) returning 1
  )
  select greatest(
    (select count(*) from sessions), (select count(*) from links), (select count(*) from flows),
    (select count(*) from mailings)
  )::integer;
$$;
