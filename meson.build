project(
  'settlerd',
  'c',
  version: '0.2.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  '-D_GNU_SOURCE',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
    '-Wwrite-strings',
    '-Wno-missing-field-initializers', # tables name the fields that they set
    '-Wno-unused-parameter', # callbacks share a signature
  ),
  language: 'c',
)

root = include_directories('.')
glib = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
jansson = dependency('jansson', version: '>= 2.14')
libuv = dependency('libuv')
utf8proc = dependency('libutf8proc')
libm = cc.find_library('m', required: false)

subdir('base')
subdir('engine')
subdir('storage')
subdir('config')
subdir('adapters')
subdir('daemon')

settlerd = executable(
  'settlerd',
  cli_sources,
  c_args: '-DSETTLERD_VERSION="@0@"'.format(meson.project_version()),
  dependencies: cli_libraries,
  install: true,
)

subdir('deploy')
subdir('tests')
