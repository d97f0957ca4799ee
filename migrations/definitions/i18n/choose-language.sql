-- Null lets the player's browser decide.
create or replace function i18n.choose_language(p_player_id text, p_language text) returns text
language sql security definer set search_path = '' as $$
  update accounts.player set language = p_language where id = p_player_id;
  select 'chosen';
$$;
