# The TCP paper's architecture and search, at a size for a CPU.
extends: paper-small
architecture: tcp
max_context_tokens: 80

search:
  constrain: false  # true holds each step to the known actions and the sample's own topics
