"""The steps that scripts are made of. In a file each is one key, such as `brake: {rate: 6}`."""
