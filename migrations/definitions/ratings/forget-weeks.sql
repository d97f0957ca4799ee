-- Answers whether there may be more to forget.
create function ratings.forget_weeks(p_before_week integer, p_limit integer) returns boolean
language plpgsql security definer set search_path = '' as $$
begin
  delete from ratings.entry
  where ctid = any (array(
    select ctid from ratings.entry where week > 0 and week < p_before_week order by week limit p_limit
  ));
  if found then
    return true;
  end if;
  delete from ratings.band where week > 0 and week < p_before_week;
  return false;
end $$;
