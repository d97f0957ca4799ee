create schema retention;

-- A rating's history and a player's best score outlast their match.
alter table ratings.change drop constraint change_match_id_fkey;
alter table matches.score drop constraint score_match_id_fkey;

-- What a profile counts of a seat in a deleted match.
create table retention.outcome (
  player_id text not null references accounts.player on delete cascade,
  ended_at bigint not null,
  match_id text collate "C" not null,
  game text not null,
  public boolean not null,
  -- Null where the match counted for nothing, as an abandoned one does.
  outcome text constraint outcome_kind check (outcome in ('win', 'draw', 'loss')),
  primary key (player_id, ended_at, match_id)
);

-- A deleted match or room whose log and chat have yet to follow.
create table retention.remnant (
  id text collate "C" primary key,
  deleted_at bigint not null
);
create index remnant_by_age on retention.remnant (deleted_at);

-- The few entries that may hold an email address, so that an erasure need not read the whole log.
-- A slash before the @ is a package's path in a stack trace.
create index entry_with_address on logs.entry (id) where (message || details::text) ~ '[^/]@';

-- The players whom a letter names, beside its recipient.
alter table mail.letter add column named_ids text[];
create index letter_by_named on mail.letter using gin (named_ids) where named_ids is not null;

-- A turn mail's link says which match it is about.
update mail.letter
set named_ids = array(
  select player_id from matches.seat where match_id = substring(content ->> 'text' from '/m/([^/?]+)[?]seat')
)
where status = 'queued' and template = 'yourTurn';

-- A letter that went with an erased player. Each node deletes the file that it may have written of it.
create table mail.erased_letter (
  id text collate "C" primary key,
  queued_at bigint not null
);
