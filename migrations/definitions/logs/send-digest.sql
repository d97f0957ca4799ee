-- Queues the mails that tell of the errors after p_after_id, unless another node has told of them meanwhile.
create function logs.send_digest(p_after_id bigint, p_through_id bigint, p_mails jsonb, p_now bigint) returns text
language plpgsql security definer set search_path = '' as $$
begin
  update logs.digest set through_id = p_through_id, sent_at = p_now where through_id = p_after_id;
  if not found then
    return 'overtaken';
  end if;

  perform mail.enqueue(draft) from jsonb_array_elements(p_mails) as draft;
  return 'queued';
end
$$;
