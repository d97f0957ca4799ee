-- A match may have ended between a log-in and its errand, too soon for its seat to be transferred.
-- `p_waiting` lists the rules whose matches could not follow. Each gets a job of its own.
create function matches.finish_errand(p_id bigint, p_waiting jsonb default '[]') returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform accounts.hand_over(player_id, heir_id) from matches.errand where id = p_id and heir_id is not null;
  with finished as (delete from matches.errand where id = p_id returning *)
  insert into matches.game_job (rules, player_id, heir_id, renamed)
  select rules, player_id, heir_id, renamed from finished, jsonb_array_elements_text(p_waiting) as rules;
end
$$;
