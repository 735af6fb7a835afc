"""Train the default embedding model's adapter. It needs the sentence-transformers extra.

python -m benchmarks.cluster_training

Afterwards raise `_LAYOUT` in lossmap/cluster/taxonomy.py, so that stored clusters are moved.
"""

import random
from collections.abc import Iterator

import numpy as np
import torch
import yaml
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

from benchmarks.cluster_sets import DATA
from lossmap.cluster.adapter import ADAPTER
from lossmap.cluster.embedding import MAX_TOKENS
from lossmap.cluster.masking import mask
from lossmap.cluster.taxonomy import Example, built_in_examples
from lossmap.cluster.wording import mistake_in
from lossmap.schemas.taxonomy import PATTERNS, UNEXPLAINED

BASE_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
RANK, EPOCHS, WARM_UP_STEPS = 16, 4, 10
RATE, HEAD_RATE = 3e-3, 1e-2
TEMPERATURE, BOUNDARY, HEAD_SCALE = 0.07, 0.5, 10
TOKENS_DROPPED, FIRST_WORD_TOKEN = 0.05, 1000
EXAMPLES_A_STEP, FAULT_WEIGHT = 8, 0.1
TEXTS_AT_ONCE = 16
LABELS = [*PATTERNS, UNEXPLAINED]
NEVER = -1e4

Cause = list[Example]
"""Its wordings."""


class LowRank(nn.Module):
    def __init__(self, frozen: nn.Linear) -> None:
        super().__init__()
        self.frozen = frozen.bfloat16()
        self.down = nn.Parameter(torch.randn(RANK, frozen.in_features) / frozen.in_features**0.5)
        self.up = nn.Parameter(torch.zeros(frozen.out_features, RANK))

    def forward(self, rows: Tensor) -> Tensor:
        rows = rows.bfloat16()
        return self.frozen(rows) + rows @ self.down.T @ self.up.T


class Encoder:
    def __init__(self) -> None:
        self._tokenizer = AutoTokenizer.from_pretrained(BASE_MODEL)
        self._network = AutoModel.from_pretrained(BASE_MODEL, add_pooling_layer=False)
        self._network.requires_grad_(False)
        for name, layer in list(self._network.named_modules()):
            if isinstance(layer, nn.Linear):
                self._network.set_submodule(name, LowRank(layer))
        self.factors = {n: p for n, p in self._network.named_parameters() if p.requires_grad}
        self.width = self._network.config.hidden_size

    def __call__(self, examples: list[Example]) -> Tensor:
        texts = [mistake_in(mask(each.text)) for each in examples]
        rows = [
            torch.tensor(
                [t for t in row if t < FIRST_WORD_TOKEN or random.random() > TOKENS_DROPPED]
            )
            for row in self._tokenizer(texts, truncation=True, max_length=MAX_TOKENS)["input_ids"]
        ]
        # Texts of like length go together, or padding would take most of the time.
        order = torch.tensor([len(row) for row in rows]).argsort(stable=True)
        sums = [self._summed([rows[at] for at in part]) for part in order.split(TEXTS_AT_ONCE)]
        return functional.normalize(torch.cat(sums)[order.argsort()])

    def _summed(self, rows: list[Tensor]) -> Tensor:
        tokens = nn.utils.rnn.pad_sequence(rows, batch_first=True)
        with torch.autocast("cpu", torch.bfloat16):
            states = self._network(tokens, attention_mask=tokens > 0).last_hidden_state
        return (states.float() * (tokens > 0)[..., None]).sum(1)


def products() -> Iterator[list[Cause]]:
    for path in sorted((DATA / "training").glob("*.yaml")):
        yield [
            [Example(text, (cause["pattern"],)) for text in cause["wordings"].splitlines()]
            for cause in yaml.safe_load(path.read_text("utf-8"))["causes"]
        ]


def epoch() -> list[list[Cause]]:
    """A step has half the wordings of one product, whose causes are the hardest to tell apart."""
    steps = []
    for causes in products():
        causes = [random.sample(cause, len(cause)) for cause in causes]
        steps += [[cause[half::2] for cause in causes] for half in (0, 1)]
    return random.sample(steps, len(steps))


def cause_loss(vectors: Tensor, causes: list[Cause]) -> Tensor:
    """Wordings of one cause must be nearer than all others, and on their side of the boundary."""
    numbers = torch.tensor([number for number, cause in enumerate(causes) for _ in cause])
    is_same = numbers[:, None] == numbers
    is_pair = is_same & ~torch.eye(len(numbers), dtype=torch.bool)
    logits = (vectors @ vectors.T - BOUNDARY) / TEMPERATURE
    others = logits.masked_fill(is_same, NEVER).logsumexp(1, keepdim=True)
    shortfalls = (others - logits)[is_pair], -logits[is_pair], others
    return sum(functional.softplus(each).mean() for each in shortfalls)


def pattern_loss(logits: Tensor, examples: list[Example]) -> Tensor:
    """Among the patterns of its rubric alone, since another rubric may have the same one."""
    is_right = torch.tensor([[label in each.patterns for label in LABELS] for each in examples])
    competes = torch.tensor([[_competes(label, each) for label in LABELS] for each in examples])
    every, right = (logits.masked_fill(~kept, NEVER).logsumexp(1) for kept in (competes, is_right))
    return (every - right).mean()


def _competes(label: str, example: Example) -> bool:
    rubrics = tuple(pattern.partition(".")[0] for pattern in example.patterns)
    return UNEXPLAINED in (label, example.patterns[0]) or label.startswith(rubrics)


def train() -> dict[str, Tensor]:
    encoder, examples = Encoder(), built_in_examples()
    faults = sorted({each.fault for each in examples} - {""})
    head = nn.Linear(encoder.width, len(LABELS) + len(faults))
    groups = [{"params": encoder.factors.values()}, {"params": head.parameters(), "lr": HEAD_RATE}]
    optimizer = torch.optim.AdamW(groups, lr=RATE, fused=True)
    steps = [step for _ in range(EPOCHS) for step in epoch()]
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda done: min((done + 1) / WARM_UP_STEPS, 1 - done / len(steps))
    )
    for number, causes in enumerate(steps):
        wordings = [wording for cause in causes for wording in cause]
        batch = wordings + random.sample(examples, EXAMPLES_A_STEP)
        vectors = encoder(batch)
        of_patterns, of_faults = (head(vectors) * HEAD_SCALE).split([len(LABELS), len(faults)], 1)
        kinds = torch.tensor([faults.index(each.fault) if each.fault else -1 for each in batch])
        fault_loss = functional.cross_entropy(of_faults, kinds, ignore_index=-1, reduction="sum")
        loss = cause_loss(vectors[: len(wordings)], causes) + pattern_loss(of_patterns, batch)
        optimizer.zero_grad()
        (loss + FAULT_WEIGHT * fault_loss).backward()
        nn.utils.clip_grad_norm_(encoder.factors.values(), 1.0)
        optimizer.step()
        schedule.step()
        if number % 100 == 0:
            print(f"step {number} of {len(steps)}: loss {loss.item():.2f}", flush=True)
    return encoder.factors


def main() -> None:
    random.seed(0)
    torch.manual_seed(0)
    factors = {name: factor.detach().half().numpy() for name, factor in train().items()}
    np.savez_compressed(ADAPTER, **factors)


if __name__ == "__main__":
    main()
