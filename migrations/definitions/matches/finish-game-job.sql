-- It hands over for the same reason as matches.finish_errand.
create function matches.finish_game_job(p_id bigint) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform accounts.hand_over(player_id, heir_id) from matches.game_job where id = p_id and heir_id is not null;
  delete from matches.game_job where id = p_id;
end
$$;
