adapter_sources += files('api.c', 'api_reply.c', 'event.c', 'notes.c', 'objects.c', 'password.c')
