# A scale for `trip reproduce`: small word-piece planners and the Transformers from scratch, in minutes on one GPU.
ablates: paper
batch_size: 256

dialogues: {lambda: 145}

changes:
  paper: &small
    encoder: sentence-transformers/all-MiniLM-L6-v2
    hidden_size: 384
    intermediate_size: 1024
    decoder_layers: 2
    max_context_tokens: 256
    epochs: 5
    batch_size: 48
    learning_rate: 3.0e-4
    warmup_steps: 200
    eval_steps: 1700
    max_dev_turns: 384
    save_steps: 5000
  tcp: *small
  bert: {<<: *small, learning_rate: 1.0e-4}
  mgcg: {<<: *small, hidden_size: 256, learning_rate: 1.0e-3}
  kers: {<<: *small, hidden_size: 256, learning_rate: 5.0e-4}

  transformer: &scratch
    epochs: 6
    batch_size: 48
    learning_rate: 1.0e-3
    warmup_steps: 200
    eval_steps: 1300
    max_dev_turns: 384
    save_steps: 5000
    prompt: {max_prompt_tokens: 256}
  mgcg-g: *scratch
  kers-reply: *scratch
