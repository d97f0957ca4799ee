-- Fails the whole call unless the editor saw the current version. Null means that they quoted none.
-- The caller holds a lock on what it edits. `unlessChanged` in system/versions.ts catches the failure.
create function versions.expect(p_seen integer, p_current integer) returns void
language plpgsql set search_path = '' as $$
begin
  if p_seen <> p_current then
    raise exception using errcode = 'PV409', message = 'This has changed since it was read';
  end if;
end $$;
