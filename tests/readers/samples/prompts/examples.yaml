harmless:
  positive: [{thing: a leaf}]
  negative: [{thing: a rock}]
