install_man('settlerd.1', 'settlerd.conf.5')
install_data('settlerd.service', install_dir: 'lib/systemd/system')

# An installed config is the operator's, so only the sample is ever put in place.
docs = get_option('datadir') / 'doc' / meson.project_name()
install_data('../config/settlerd.conf', install_dir: docs / 'examples')
install_subdir(
  '../docs',
  install_dir: docs,
  strip_directory: true,
  exclude_files: 'pictures/remake',
)
