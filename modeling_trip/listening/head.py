"""The listener's trained part: a small recurrent network over a frozen encoder's token states."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from .exchange import SIGNS, STANDINGS, VERDICTS
from .features import OTHER_NAME, WORD, Tokens

WIDTH, LINE_WIDTH = 96, 48
DROPOUT = 0.2


class Summary(nn.Module):
    """An LSTM in each direction, and the greatest value of each of their outputs. Padding changes nothing."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.onwards, self.backwards = (nn.LSTM(WIDTH, width, batch_first=True) for _ in range(2))

    def forward(self, tokens: Tensor, mask: Tensor) -> Tensor:
        """[batch, length, WIDTH] and [batch, length] give [batch, 2 * width]."""
        reverse = (mask.sum(dim=1, keepdim=True) - 1 - torch.arange(mask.shape[1])).clamp(min=0)
        reversed_tokens = tokens[torch.arange(len(mask))[:, None], reverse]
        states = torch.cat([self.onwards(tokens)[0], self.backwards(reversed_tokens)[0]], dim=-1)
        return states.masked_fill(~mask[..., None], -1).max(dim=1).values


class ListenerHead(nn.Module):
    def __init__(self, state_size: int) -> None:
        super().__init__()
        self.project = nn.Linear(state_size, WIDTH)
        self.marks = nn.Embedding(OTHER_NAME + 1, WIDTH)
        self.norm = nn.LayerNorm(WIDTH)
        self.line, self.message = Summary(LINE_WIDTH), Summary(WIDTH)
        self.context = nn.Linear(2 * LINE_WIDTH, WIDTH)
        self.dropout = nn.Dropout(DROPOUT)
        self.mix = nn.Sequential(nn.Linear(2 * (LINE_WIDTH + WIDTH), 2 * WIDTH), nn.GELU())
        self.verdict = nn.Linear(2 * WIDTH, (1 + len(STANDINGS)) * len(VERDICTS))
        self.signs = nn.Linear(2 * WIDTH, len(SIGNS))

    def forward(self, lines: Sequence[Tokens], messages: Sequence[Tokens]) -> tuple[Tensor, Tensor]:
        """The logits of the verdicts, [batch, standings, verdicts], and of the signs, [batch, signs]."""
        line = self.line(*self._embedded(lines))
        tokens, mask = self._embedded(messages)
        message = self.message(tokens + self.context(line)[:, None], mask)
        mixed = self.mix(self.dropout(torch.cat([line, message], dim=-1)))
        verdicts = self.verdict(mixed).unflatten(-1, (-1, len(VERDICTS)))
        # The standings share the first row, and each learns only how it differs.
        return verdicts[:, :1] + verdicts[:, 1:], self.signs(mixed)

    def _embedded(self, texts: Sequence[Tokens]) -> tuple[Tensor, Tensor]:
        """A name's own state is left out, so that a title such as "Never Again" is no refusal."""
        marks = torch.cat([text.marks for text in texts])
        words = self.project(torch.cat([text.states for text in texts]).float()) * (marks == WORD)[:, None]
        tokens = self.dropout(self.norm(words + self.marks(marks)))
        mask = pad_sequence([torch.ones_like(text.marks, dtype=torch.bool) for text in texts], batch_first=True)
        return tokens.new_zeros(*mask.shape, WIDTH).index_put((mask,), tokens), mask
