daemon_sources += files(
  'courier.c',
  'errand.c',
  'letter.c',
  'outbox.c',
  'route.c',
)
