-- Deletes letters, sent or not, and has every node delete its files of them. For the procedures that erase a player.
create function mail.erase(p_ids text[]) returns void
language sql set search_path = '' as $$
  with erased as (delete from mail.letter where id = any (p_ids) returning id, queued_at)
  insert into mail.erased_letter select * from erased on conflict do nothing;
$$;
