-- Erases some guests who have not been seen since `p_before`, and says how many.
create function accounts.clear_guests(p_before bigint, p_limit integer, p_now bigint) returns integer
language plpgsql security definer set search_path = '' as $$
declare
  v_id text;
  v_cleared integer := 0;
begin
  for v_id in
    select id from accounts.player
    where kind = 'guest' and erased_at is null and last_seen_at < p_before
    order by last_seen_at limit p_limit
    for update skip locked
  loop
    perform accounts.erase_player(v_id, null, p_now);
    begin
      -- One who has an heir holds no seats, but logs still name them.
      delete from accounts.player where id = v_id and heir_id is null;
    exception when foreign_key_violation then
      -- Something, such as a match, still needs the nameless row.
      null;
    end;
    v_cleared := v_cleared + 1;
  end loop;
  return v_cleared;
end
$$;
