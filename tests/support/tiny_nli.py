"""A DeBERTa-v3 of a few kilobytes with random weights, for tests of fetching, building and loading."""

import json

import numpy as np
from safetensors.numpy import save_file

SIZE = 8
CONFIG = {
    "model_type": "deberta-v2",
    "hidden_act": "gelu",
    "pooler_hidden_act": "gelu",
    "norm_rel_ebd": "layer_norm",
    "relative_attention": True,
    "share_att_key": True,
    "position_biased_input": False,
    "type_vocab_size": 0,
    "hidden_size": SIZE,
    "num_attention_heads": 2,
    "num_hidden_layers": 1,
    "max_position_embeddings": 32,
    "position_buckets": 8,
    "layer_norm_eps": 1e-7,
    "id2label": {"0": "entailment", "1": "neutral", "2": "contradiction"},
}
TOKENIZER = {
    "version": "1.0",
    "added_tokens": [],
    "pre_tokenizer": {"type": "Whitespace"},
    "model": {"type": "WordLevel", "vocab": {"[UNK]": 0, "red": 1, "blue": 2}, "unk_token": "[UNK]"},
}


def write_model(folder, seed=0, **config):
    layer = "deberta.encoder.layer.0"
    dense = [f"{layer}.attention.self.{name}_proj" for name in ("query", "key", "value")]
    dense += [
        f"{name}.dense" for name in (f"{layer}.attention.output", f"{layer}.intermediate", f"{layer}.output", "pooler")
    ]
    norms = ("deberta.embeddings", "deberta.encoder", f"{layer}.attention.output", f"{layer}.output")
    shapes = {f"{name}.weight": (SIZE, SIZE) for name in (*dense, "deberta.embeddings.word_embeddings")}
    shapes |= {f"{name}.bias": SIZE for name in dense}
    shapes |= {f"{name}.LayerNorm.{part}": SIZE for name in norms for part in ("weight", "bias")}
    shapes |= {
        "deberta.encoder.rel_embeddings.weight": (16, SIZE),
        "classifier.weight": (3, SIZE),
        "classifier.bias": 3,
    }
    random = np.random.default_rng(seed)
    folder.mkdir(parents=True, exist_ok=True)
    save_file(
        {name: random.normal(size=shape).astype("f2") for name, shape in shapes.items()}, folder / "model.safetensors"
    )
    (folder / "config.json").write_text(json.dumps(CONFIG | config), encoding="utf-8")
    (folder / "tokenizer.json").write_text(json.dumps(TOKENIZER), encoding="utf-8")
    return folder
