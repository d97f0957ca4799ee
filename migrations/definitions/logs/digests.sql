create view logs.digests as
select through_id, sent_at from logs.digest;
