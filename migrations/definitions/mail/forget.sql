-- Deletes all mail to an address, sent or not. For other procedures, to perform when they erase its owner.
create or replace function mail.forget(p_address text) returns void
language sql set search_path = '' as $$
  select mail.erase(array(select id from mail.letter where lower(recipient) = lower(p_address)));
$$;
