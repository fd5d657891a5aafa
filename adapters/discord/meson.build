adapter_sources += files(
  'backlog.c',
  'buckets.c',
  'components.c',
  'diagnose.c',
  'discord.c',
  'dispatch.c',
  'fields.c',
  'gateway.c',
  'guilds.c',
  'intake.c',
  'interactions.c',
  'markdown.c',
  'outcome.c',
  'parcels.c',
  'payload.c',
  'permissions.c',
  'positions.c',
  'reach.c',
  'remark.c',
  'rest.c',
  'rollcall.c',
  'setup.c',
  'shards.c',
  'slash.c',
  'wakeup.c',
  'websocket.c',
)
discord_agent = '"DiscordBot (settlerd, @0@)"'.format(meson.project_version())
adapter_sources += configure_file(
  output: 'version.h',
  configuration: {'DISCORD_USER_AGENT': discord_agent},
)
adapter_libraries += dependency('libwebsockets', version: '>= 4.1', include_type: 'system')
