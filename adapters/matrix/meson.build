subdir('common')

adapter_sources += files(
  'account.c',
  'batch.c',
  'compose.c',
  'discovery.c',
  'doctor.c',
  'filter.c',
  'gaps.c',
  'html.c',
  'login.c',
  'matrix.c',
  'message.c',
  'privacy.c',
  'private_rooms.c',
  'room.c',
  'room_changes.c',
  'room_requests.c',
  'send.c',
  'settings.c',
  'sync.c',
  'upload.c',
)
