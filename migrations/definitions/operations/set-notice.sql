-- Null takes the notice down.
create function operations.set_notice(p_notice jsonb, p_version integer default null) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform from operations.version for update;
  if p_notice is null and not exists (select from operations.notice) then return; end if;
  perform versions.expect(p_version, notice) from operations.version;
  update operations.version set notice = notice + 1;

  if p_notice is null then
    delete from operations.notice;
  else
    insert into operations.notice (id, text, until)
    values (p_notice ->> 'id', p_notice ->> 'text', (p_notice ->> 'until')::bigint)
    on conflict (alone) do update set id = excluded.id, text = excluded.text, until = excluded.until;
  end if;
end $$;
