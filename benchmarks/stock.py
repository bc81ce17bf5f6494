"""The baselines: the same jobs in plain transformers, with default settings."""

import torch
from transformers import BartConfig, BartForCausalLM, BertConfig, BertModel, DynamicCache, EncoderDecoderCache


class StockPlanner:
    """As much work as one plan at the paper's size. Time does not depend on the weights, so they are random."""

    def __init__(self):
        sizes = {"d_model": 768, "decoder_layers": 6, "decoder_attention_heads": 8, "decoder_ffn_dim": 3072}
        config = BartConfig(vocab_size=30522, is_decoder=True, forced_eos_token_id=None, **sizes)
        self.encoders = [BertModel(BertConfig()).eval() for _ in range(2)]
        self.decoders = [BartForCausalLM(config).eval() for _ in range(2)]

    @torch.no_grad()
    def plan(self):
        texts = torch.randint(1000, 30000, (1, 512)), torch.randint(1000, 30000, (1, 10))
        states = [encoder(ids).last_hidden_state for encoder, ids in zip(self.encoders, texts, strict=True)]
        options = {"num_beams": 3, "min_new_tokens": 18, "max_new_tokens": 18}
        for decoder in self.decoders:
            start, cache = torch.zeros(1, 1, dtype=torch.long), EncoderDecoderCache(DynamicCache(), DynamicCache())
            decoder.generate(start, encoder_hidden_states=torch.cat(states, 1), cache=cache, **options)


def stock_replies(writer, prompts, batch_size):
    """Greedy `generate` on the bot's own language model and prompts."""
    end = writer.ends[0]
    for start in range(0, len(prompts), batch_size):
        rows = prompts[start : start + batch_size]
        padding = [max(map(len, rows)) - len(row) for row in rows]
        writer.language_model.generate(
            input_ids=torch.tensor([(end,) * n + row for n, row in zip(padding, rows, strict=True)]),
            attention_mask=torch.tensor([[0] * n + [1] * len(row) for n, row in zip(padding, rows, strict=True)]),
            max_new_tokens=80,
            eos_token_id=end,
            pad_token_id=end,
        )
