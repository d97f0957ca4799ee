-- Queues a letter that has no cause in the database.
create or replace function mail.post(p_draft jsonb) returns text
language plpgsql security definer set search_path = '' as $$
begin
  perform mail.enqueue(p_draft);
  return 'queued';
end
$$;
