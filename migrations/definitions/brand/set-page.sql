create function brand.set_page(p_name text, p_language text, p_markdown text, p_version integer default null)
returns integer
language plpgsql security definer set search_path = '' as $$
declare
  v_page brand.page;
begin
  insert into brand.page (name, language) values (p_name, p_language) on conflict do nothing;
  select * into v_page from brand.page where name = p_name and language = p_language for update;
  if v_page.markdown = p_markdown then
    return v_page.version;
  end if;

  perform versions.expect(p_version, v_page.version);
  update brand.page set markdown = p_markdown, version = version + 1 where name = p_name and language = p_language;
  return v_page.version + 1;
end $$;
