-- A null message ends maintenance.
create function operations.set_maintenance(p_message text, p_now bigint, p_version integer default null) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform from operations.pulse for update;
  if p_message is not distinct from (select message from operations.stoppage where ended_at is null) then return; end if;
  perform versions.expect(p_version, maintenance) from operations.version;
  update operations.version set maintenance = maintenance + 1;

  if p_message is null then
    update operations.stoppage set ended_at = greatest(started_at, p_now) where ended_at is null;
  else
    insert into operations.stoppage (cause, message, started_at) values ('maintenance', p_message, p_now)
    on conflict ((true)) where ended_at is null do update set message = p_message;
  end if;
end $$;
