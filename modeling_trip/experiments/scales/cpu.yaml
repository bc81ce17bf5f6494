# The papers' models at sizes for a CPU. It takes about 5 hours of one core with bfloat16.
ablates: paper

# Each of the first four would train TRIP again.
leave_out: [no-forward, no-backward, no-gap, no-contrastive, dialogpt, transformer, mgcg-g, kers-reply]

dialogues: {replies: 80, alpha: 20}

changes:
  paper: {recipe: paper-small, max_steps: 4200, eval_steps: 840}
  tcp: {recipe: tcp-small, epochs: 4, eval_steps: 636}
  bert: &small
    encoders:
      en: sentence-transformers/all-MiniLM-L6-v2
      zh: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
      other: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
    hidden_size: 384
    dropout: 0.0
    max_context_tokens: 144
    train_embeddings: false
    encoder_layers: 3
    max_dev_turns: 400
    eval_steps: 636
    epochs: 6
    learning_rate: 3.0e-3
    encoder_rate_factor: 0.1
    warmup_steps: 200
  mgcg: {<<: *small, hidden_size: 128, dropout: 0.1, learning_rate: 2.0e-3}
  kers: {<<: *small, hidden_size: 128, num_attention_heads: 4, intermediate_size: 512, decoder_layers: 2, learning_rate: 1.0e-3}

  # Every generator trains on the same turns, for as many steps, and decodes as in the paper: greedily, with no guarantee.
  # A prompt this short cannot hold all the facts, so each learns to choose them, from what it knows of the plan.
  gpt2: &tuned
    backbones:
      en: distilbert/distilgpt2
      zh: uer/gpt2-chinese-cluecorpussmall
      other: distilbert/distilgpt2
    max_train_turns: 6000
    max_dev_turns: 200
    epochs: 1
    batch_size: 12
    warmup_steps: 30
    eval_steps: 125
    learning_rate: 5.0e-4
    dropout: 0.0
    train_embeddings: false
    frozen_layers: 1
    fact_epochs: 2
    prompt: &short {max_prompt_tokens: 192, max_facts: 3, max_utterances: 2, max_earlier_tokens: 16}
    reply: {max_new_tokens: 60}
  # It learns the planned topic only from that topic's triples, so it is shown as many as fit, the likeliest first.
  tcp-dial:
    <<: *tuned
    training_fact_probability: 0
    prompt: {<<: *short, max_facts: null, min_fact_probability: 0}
  bart: {<<: *tuned, backbones: {}, learning_rate: 2.0e-4}
  prompt: {<<: *tuned, recipe: paper-prompt}
  controlled: {<<: *tuned, recipe: paper-controlled, plan_model_size: 192, reply: {max_new_tokens: 60, control_variant: released}}
