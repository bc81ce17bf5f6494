"""The baselines: the same jobs in plain transformers, with default settings."""

import torch
from transformers import BartConfig, BartForCausalLM, BertConfig, BertModel, DynamicCache, EncoderDecoderCache

CONTEXT_TOKENS, TARGET_TOKENS, PATH_TOKENS, REPLY_TOKENS = 512, 10, 18, 80
# Prints the time at which it has the reply. Arguments: a model's folder, and a prompt's token ids.
FIRST_REPLY = f"""
import sys, time, torch
from transformers import AutoModelForCausalLM, AutoTokenizer
model, tokenizer = AutoModelForCausalLM.from_pretrained(sys.argv[1]), AutoTokenizer.from_pretrained(sys.argv[1])
ids = torch.tensor([list(map(int, sys.argv[3:]))], device=sys.argv[2])
tokenizer.decode(model.to(ids.device).generate(ids, max_new_tokens={REPLY_TOKENS}, eos_token_id=tokenizer.eos_token_id))
print(time.time())
"""


class StockPlanner:
    """As much work as one plan at the paper's size. Time does not depend on the weights, so they are random."""

    def __init__(self, device):
        sizes = {"d_model": 768, "decoder_layers": 6, "decoder_attention_heads": 8, "decoder_ffn_dim": 3072}
        config = BartConfig(vocab_size=30522, is_decoder=True, forced_eos_token_id=None, **sizes)
        self.encoders = [BertModel(BertConfig()).eval().to(device) for _ in range(2)]
        self.decoders = [BartForCausalLM(config).eval().to(device) for _ in range(2)]
        self.device = device

    @torch.no_grad()
    def plan(self):
        texts = (torch.randint(1000, 30000, (1, n), device=self.device) for n in (CONTEXT_TOKENS, TARGET_TOKENS))
        states = [encoder(ids).last_hidden_state for encoder, ids in zip(self.encoders, texts, strict=True)]
        options = {"num_beams": 3, "min_new_tokens": PATH_TOKENS, "max_new_tokens": PATH_TOKENS}
        for decoder in self.decoders:
            start = torch.zeros(1, 1, dtype=torch.long, device=self.device)
            cache = EncoderDecoderCache(DynamicCache(), DynamicCache())
            decoder.generate(start, encoder_hidden_states=torch.cat(states, 1), cache=cache, **options)


def stock_replies(model, prompts, ends, batch_size=1):
    """Returns the number of steps taken."""
    end, steps = ends[0], 0
    for start in range(0, len(prompts), batch_size):
        rows = prompts[start : start + batch_size]
        padded = [(max(map(len, rows)) - len(row), row) for row in rows]
        written = model.generate(
            input_ids=torch.tensor([(end,) * n + row for n, row in padded], device=model.device),
            attention_mask=torch.tensor([[0] * n + [1] * len(row) for n, row in padded], device=model.device),
            max_new_tokens=REPLY_TOKENS,
            eos_token_id=ends,
            pad_token_id=end,
        )
        steps += written.shape[1] - max(map(len, rows))
    return steps


def stock_training(model, examples, collate, folder):
    from transformers import Trainer, TrainingArguments

    arguments = TrainingArguments(folder, remove_unused_columns=False, disable_tqdm=True)
    Trainer(model, arguments, collate, examples).train()
