"""Tune a small chat model on what `pytest-lmunit train --export` wrote: first SFT, then DPO. Needs `trl`."""

import argparse
from pathlib import Path

from datasets import load_dataset
from trl import DPOConfig, DPOTrainer, SFTConfig, SFTTrainer

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("rows", type=Path, help="the folder with sft.jsonl and dpo.jsonl")
parser.add_argument("out", type=Path)
parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
parser.add_argument("--steps", type=int, default=1)
arguments = parser.parse_args()

model = arguments.model
for name, trainer_class, config_class in [("sft", SFTTrainer, SFTConfig), ("dpo", DPOTrainer, DPOConfig)]:
    config = config_class(
        output_dir=str(arguments.out / name),
        max_steps=arguments.steps,
        per_device_train_batch_size=1,
        # The default would cut off the end of a long row, which is its reply.
        max_length=None,
        use_cpu=True,
        bf16=False,
        gradient_checkpointing=False,
        save_strategy="no",
        report_to="none",
    )
    rows = load_dataset("json", data_files=str(arguments.rows / f"{name}.jsonl"), split="train")
    trainer = trainer_class(model=model, args=config, train_dataset=rows)
    print(f"{name}: {len(rows)} rows, loss {trainer.train().training_loss:.3f}")
    trainer.save_model()
    model = config.output_dir
