# Shows in a few minutes that everything runs. Its figures mean nothing: the language models have random weights.
dialogues: {planners: 3, ablations: 3, replies: 2, added: 2, lambda: 2, alpha: 1}

changes:
  grounded: &few {epochs: 1, max_train_turns: 32, max_dev_turns: 4, batch_size: 8}
  paper: &small
    <<: *few
    encoders:
      en: sentence-transformers/all-MiniLM-L6-v2
      zh: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
      other: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
    hidden_size: 384
    intermediate_size: 64
    context_layers: 1
    decoder_layers: 1
    max_context_tokens: 48
    max_path_tokens: 68
    max_train_turns: 16
  tcp: *small
  bert: *small
  mgcg: *small
  kers: *small

  prompt: &causal
    from_scratch: {n_embd: 32, n_layer: 2, n_head: 2}
    frozen_layers: 0
    train_embeddings: true
    epochs: 1
    max_train_turns: 32
    max_dev_turns: 4
    batch_size: 8
    plan_model_size: 32
    prompt: {max_prompt_tokens: 64}
    reply: {max_new_tokens: 12}
  controlled: *causal
  gpt2: *causal
  dialogpt: *causal
  tcp-dial: *causal
  bart: &sequences
    <<: *causal
    from_scratch:
      {d_model: 48, encoder_layers: 1, decoder_layers: 1, encoder_ffn_dim: 64, decoder_ffn_dim: 64}
  transformer: *sequences
  mgcg-g: *sequences
  kers-reply: *sequences
