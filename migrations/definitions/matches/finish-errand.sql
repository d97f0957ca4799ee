-- A match may have ended between a log-in and its errand, too soon for its seat to be transferred.
create function matches.finish_errand(p_id bigint) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform accounts.hand_over(player_id, heir_id) from matches.errand where id = p_id and heir_id is not null;
  delete from matches.errand where id = p_id;
end
$$;
