-- Stores what the mailer's `draft` gave, or nothing for null. For other procedures, to perform beside the mail's cause.
create or replace function mail.enqueue(p_draft jsonb) returns void
language sql set search_path = '' as $$
  insert into mail.letter (id, template, language, recipient, content, queued_at, due_at)
  select p_draft ->> 'id', p_draft ->> 'template', p_draft ->> 'language', p_draft ->> 'recipient',
    p_draft -> 'content', (p_draft ->> 'queuedAt')::bigint, (p_draft ->> 'queuedAt')::bigint
  where jsonb_typeof(p_draft) <> 'null'
  on conflict (id) do nothing;
$$;
