daemon_sources += files(
  'delivery.c',
  'item.c',
  'line_ref.c',
  'new_channel.c',
  'outbox.c',
  'queue.c',
  'retries.c',
  'sending.c',
  'slots.c',
)
