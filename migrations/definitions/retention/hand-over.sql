-- As in matches.hand_over, a seat opposite the heir stays the guest's.
create function retention.hand_over(p_guest_id text, p_heir_id text) returns void
language sql set search_path = '' as $$
  update retention.outcome own set player_id = p_heir_id
  where player_id = p_guest_id and not exists (
    select from retention.outcome where (player_id, ended_at, match_id) = (p_heir_id, own.ended_at, own.match_id)
  );
$$;
