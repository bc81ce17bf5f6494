# The planner that ships with the package. `make starter` writes its dialogues, trains it and packs it.
encoder: sentence-transformers/all-MiniLM-L6-v2
chat_model: starter
mention_hops: true
name_dropout: 0.15
history_dropout: 0.3
utterance_dropout: 0.2
epochs: 5
weight_decay: 0.1
