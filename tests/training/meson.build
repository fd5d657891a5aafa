executable(
  'train',
  'experience.c',
  'learner.c',
  'train.c',
  dependencies: [engine, glib],
  build_by_default: false,
)
