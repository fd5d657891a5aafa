adapter_sources += files(
  'attachment.c',
  'base64.c',
  'crypto.c',
  'devices.c',
  'identity.c',
  'key_requests.c',
  'libolm.c',
  'megolm.c',
  'olm_sessions.c',
  'one_time_keys.c',
  'outbound.c',
  'own_device.c',
  'public_keys.c',
  'room_keys.c',
  'signatures.c',
  'to_device.c',
)
adapter_libraries += [
  dependency('libcrypto'),
  dependency('libsodium'),
  dependency('olm', version: '>= 3.2.8'),
]
