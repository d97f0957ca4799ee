create schema mail;

-- The outbox. A letter is written in the transaction of its cause, and sent once that has committed.
create table mail.letter (
  id text collate "C" primary key,
  template text not null,
  language text not null,
  recipient text not null,
  -- The subject, bodies and headers. They may hold a link that opens an account, so no view shows them.
  content jsonb,
  status text not null default 'queued' constraint letter_status check (status in ('queued', 'sent', 'failed')),
  queued_at bigint not null,
  -- When a node may next claim it. While one is sending it, that is when its claim lapses.
  due_at bigint,
  claimed boolean not null default false,
  -- Counts claims, and so tells the latest claim from one that has lapsed.
  attempts integer not null default 0,
  last_error text,
  ended_at bigint,
  constraint letter_content check ((status = 'queued') = (content is not null)),
  constraint letter_due check ((status = 'queued') = (due_at is not null)),
  constraint letter_ended check ((status = 'queued') = (ended_at is null))
);

create index letter_by_due on mail.letter (due_at) where status = 'queued';
create index letter_by_status on mail.letter (status, id);
create index letter_by_recipient on mail.letter (lower(recipient), id);
create index letter_by_end on mail.letter (ended_at) where ended_at is not null;
