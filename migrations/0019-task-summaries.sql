-- What a task's last run did, in its own words.
alter table ticker.task add column last_summary text;
