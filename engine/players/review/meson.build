engine_sources += files('judge.c', 'outlook.c', 'review.c', 'trial.c')
