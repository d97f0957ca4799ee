create or replace function ticker.set_paused(p_name text, p_paused boolean) returns text
language sql security definer set search_path = '' as $$
  insert into ticker.task (name, paused) values (p_name, p_paused)
  on conflict (name) do update set paused = p_paused;

  select 'stored';
$$;
