daemon_sources += files(
  'delivery.c',
  'line_ref.c',
  'item.c',
  'outbox.c',
  'queue.c',
)
