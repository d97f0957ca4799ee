-- The label is part of the stored name, so that every page, mail, replay and older program shows it.
create function accounts.label_bot(p_name text) returns text
language sql immutable set search_path = '' as $$
  select 'BOT ' || regexp_replace(p_name, '^bot ', '', 'i');
$$;
