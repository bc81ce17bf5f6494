"""Tiny models that need no download and train in seconds."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import torch
from tokenizers import pre_tokenizers
from transformers import BertConfig, BertModel, BertTokenizer, GPT2Config, GPT2LMHeadModel, GPT2Tokenizer

from modeling_trip.data.text import words
from modeling_trip.training import GeneratorRecipe, PlannerRecipe

WIDTH = 64


def save_encoder(folder: Path, texts: Iterable[str]) -> Path:
    """An untrained BERT whose vocabulary is the words of `texts`."""
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *";.,!?", *sorted({"null", *words(" ".join(texts))})]
    BertTokenizer(vocab={piece: index for index, piece in enumerate(pieces)}).save_pretrained(folder)
    sizes = {"hidden_size": WIDTH, "intermediate_size": 2 * WIDTH, "num_hidden_layers": 1, "num_attention_heads": 2}
    torch.manual_seed(0)
    config = BertConfig(vocab_size=len(pieces), hidden_dropout_prob=0.0, attention_probs_dropout_prob=0.0, **sizes)
    BertModel(config).save_pretrained(folder)
    return folder


def byte_tokenizer(texts: Iterable[str]) -> GPT2Tokenizer:
    """Spells any text, and the words of `texts` in one token each."""
    alphabet = pre_tokenizers.ByteLevel.alphabet()
    return GPT2Tokenizer().train_new_from_iterator(texts, 800, initial_alphabet=alphabet, show_progress=False)


def save_language_model(folder: Path, texts: Iterable[str]) -> Path:
    """An untrained GPT-2."""
    tokenizer = byte_tokenizer(texts)
    tokenizer.save_pretrained(folder)
    ends = {"bos_token_id": tokenizer.eos_token_id, "eos_token_id": tokenizer.eos_token_id}
    torch.manual_seed(0)
    config = GPT2Config(vocab_size=len(tokenizer), n_embd=WIDTH, n_layer=2, n_head=4, n_positions=512, **ends)
    GPT2LMHeadModel(config).save_pretrained(folder)
    return folder


def texts_of(turns: Iterable[dict[str, Any]]) -> list[str]:
    return [
        f"User: {turn['conversation'][-1]}\nBot: {turn['response']}\n{turn['action_path'][0]}. Say: Topic: "
        + "".join(f"\n- {subject}, {relation}: {value}" for subject, relation, value in turn["knowledge"])
        for turn in turns
    ]


def planner_recipe(encoder: Path, **changes: Any) -> PlannerRecipe:
    sizes = {"hidden_size": 32, "intermediate_size": 64, "context_layers": 1, "decoder_layers": 1}
    training = {"epochs": 6, "batch_size": 16, "learning_rate": 5e-3, "warmup_steps": 20, "utterance_dropout": 0.0}
    return PlannerRecipe.load(**{"encoder": str(encoder), **sizes, **training, **changes})


def generator_recipe(backbone: Path, **changes: Any) -> GeneratorRecipe:
    training = {
        "train_embeddings": True,
        "frozen_layers": 0,
        "epochs": 10,
        "learning_rate": 3e-3,
        "mixed_precision": "no",
    }
    return GeneratorRecipe.load(**{"backbone": str(backbone), **training, "fact_epochs": 1, **changes})
