# Every system in about two hours on 2 cores, with some minutes of training each. That leaves most under-trained.
ablates: grounded

dialogues: {paper: &slow 25, tcp: *slow, bert: *slow, replies: 20, added: *slow, lambda: 100, alpha: 5}

changes:
  grounded: {epochs: 5}

  # The word-piece planners, on a sentence encoder's 6 small layers and a short context.
  bert: &small
    encoders:
      en: sentence-transformers/all-MiniLM-L6-v2
      zh: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
      other: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
    hidden_size: 384
    intermediate_size: 768
    decoder_layers: 1
    dropout: 0.0
    max_context_tokens: 96
    reaction_examples: 400
    epochs: 1
    max_train_turns: 2400
    max_dev_turns: 48
    batch_size: 8
    learning_rate: 3.0e-4
    warmup_steps: 20
  paper: {<<: *small, max_train_turns: 900, batch_size: 6, learning_rate: 5.0e-4}
  tcp: {<<: *small, max_train_turns: 900, batch_size: 6, learning_rate: 5.0e-4, max_context_tokens: 64}
  mgcg: {<<: *small, hidden_size: 128, max_context_tokens: 192, max_train_turns: 20000, epochs: 2, batch_size: 32, learning_rate: 2.0e-3}
  kers: {<<: *small, hidden_size: 128, intermediate_size: 256, context_layers: 2, max_context_tokens: 128, max_train_turns: 16000, batch_size: 32, learning_rate: 2.0e-3}

  prompt: &brief {epochs: 1, max_train_turns: 1600, max_dev_turns: 48, batch_size: 8, warmup_steps: 10, frozen_layers: 3}
  controlled: {<<: *brief, init_from: prompt, max_train_turns: 640, frozen_layers: 5, fact_epochs: 0, learning_rate: 3.0e-4}

  # Those with no plan need more of the knowledge in view, so they get through fewer turns in the time.
  gpt2: &tuned
    <<: *brief
    backbones:
      en: distilbert/distilgpt2
      zh: uer/gpt2-chinese-cluecorpussmall
      other: distilbert/distilgpt2
    max_train_turns: 600
    batch_size: 4
    dropout: 0.0
    train_embeddings: false
    learning_rate: 5.0e-4
    prompt: {max_prompt_tokens: 128, max_utterances: 2, max_earlier_tokens: 16}
    reply: {max_new_tokens: 48}
  tcp-dial: *tuned
  dialogpt: {<<: *tuned, backbones: {}, frozen_layers: 9, max_train_turns: 400}
  bart: {<<: *tuned, backbones: {}, frozen_layers: 4, learning_rate: 1.0e-4, max_train_turns: 480}

  transformer: &scratch
    <<: *tuned
    backbones: {}
    from_scratch:
      {d_model: 128, encoder_layers: 2, decoder_layers: 2, encoder_ffn_dim: 256, decoder_ffn_dim: 256, init_std: 0.09}
    max_train_turns: 4800
    batch_size: 16
    frozen_layers: 0
    train_embeddings: true
    learning_rate: 1.5e-3
    warmup_steps: 60
  mgcg-g: *scratch
  kers-reply: *scratch
