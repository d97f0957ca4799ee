-- Takes tokens, or with -1 puts one back. Answers 0, or the milliseconds until there are enough to take.
create function limits.charge(p_key text, p_tokens integer, p_allowance bigint, p_period_ms bigint, p_now bigint)
returns bigint
language plpgsql security definer set search_path = '' as $$
declare
  v_debt bigint;
  v_excess bigint;
begin
  insert into limits.bucket as b (key, debt, at, full_at) values (p_key, 0, p_now, p_now + p_period_ms)
  on conflict (key) do update
  set debt = greatest(0, least(b.debt, p_allowance * p_period_ms) - greatest(0, p_now - b.at) * p_allowance),
      at = greatest(b.at, p_now), full_at = excluded.full_at
  returning debt into v_debt;
  v_excess := v_debt + (p_tokens - p_allowance) * p_period_ms;
  if v_excess > 0 then
    return (v_excess + p_allowance - 1) / p_allowance;
  end if;
  update limits.bucket set debt = greatest(0, v_debt + p_tokens * p_period_ms) where key = p_key;
  return 0;
end $$;
